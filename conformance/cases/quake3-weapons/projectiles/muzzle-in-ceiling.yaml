title: A rocket can start inside a low ceiling, and explodes there at once
ruleset: vq3
claims: [q3.muzzle.no-trace]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 58], [256, 256, 128]]
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: -80 }
expect:
  # The muzzle is 14 from the eye at z 50, 80 degrees up: (2.4, 0, 63.8), cut to whole units.
  - { at: explosion, tick: 1, vector: [2, 0, 63] }
  - { at: knockback, amount: 475 ± 0.001 }
