title: A sixteenth of a unit outside those spans, the player lands hard or misses the block
ruleset: goldsrc-kz
claims: [gs.edgebug.speed]
table:
  - { vx: 50, x: -34.5625, health: 38 }
  - { vx: 50, x: -34.1875, health: 100 }
  - { vx: 250, x: -236.5625, health: 38 }
  - { vx: 250, x: -234.9375, health: 100 }
  - { vx: 500, x: -489.0625, health: 38 }
  - { vx: 500, x: -485.875, health: 100 }
world:
  brushes:
    - box: [[-512, -64, -64], [0, 64, 0]]  # a player's centre can go 16 past its edge
start: { origin: [$x, 0, 439], velocity: [$vx, 0, 0] }
input:
  - { ticks: 101 }
expect:
  - { never: edgebug, health: $health }
