title: The same rocket jump is weaker at negative coordinates, as the muzzle is cut toward zero
ruleset: vq3
claims: [q3.muzzle.truncate]
table:
  - { origin: [500.7, 300.4, 1024.125], vz: 738.99 ± 0.01 }
  - { origin: [-500.7, -300.4, -975.875], vz: 716.29 ± 0.01 }
world:
  brushes:
    - box: [[0, 0, 936], [1024, 1024, 1000]]
    - box: [[-1024, -1024, -1064], [0, 0, -1000]]
start: { origin: $origin, weapon: rocket }
input:
  - { hold: [jump, attack], pitch: 70, yaw: 30 }
expect:
  - { at: knockback, vz: $vz }
