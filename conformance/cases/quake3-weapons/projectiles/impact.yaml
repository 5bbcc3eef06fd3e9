title: A blast is centred on whole units, on the shooter's side of what it hit
ruleset: vq3
claims: [q3.projectile.impact-snap]
table:
  - { pitch: 0, yaw: 0, blast: [76, 0, 50] }
  - { pitch: 0, yaw: 180, blast: [-76, 0, 50] }
  - { pitch: 87, yaw: 0, blast: [1, 0, 1] }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[77, -256, 0], [200, 256, 256]]
    - box: [[-200, -256, 0], [-77, 256, 256]]
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: $pitch, yaw: $yaw, until: explosion }
expect:
  - { at: explosion, vector: $blast }
