title: The eyes are 28 above the origin, so 64 above the floor
ruleset: half-life
table:
  - { depth: 63, level: 2 }
  - { depth: 65, level: 3 }
world:
  brushes:
    - box: [[-512, -512, -64], [512, 512, 0]]
    - { box: [[-512, -512, 0], [512, 512, $depth]], contents: water }
input:
  - { ticks: 1 }
expect:
  - { water_level: $level }
