title: For splash, a player at x 0.9 stands at x 0
ruleset: [vq3, cpm]
claims: [q3.splash.bounds-snap]
table:
  - { x: 0.9, health: 100 } # 120 from the blast, not 119.1
  - { x: 1, health: 99 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[137, -256, 0], [200, 256, 256]]
start: { origin: [$x, 0, 24.125], weapon: rocket }
input:
  - { hold: [attack], until: explosion }
expect:
  - { at: explosion, vector: [136, 0, 50], health: $health }
