title: The starts that give an EdgeBug span 0.25, 1.5 and 3.06 units at 50, 250 and 500 u/s
ruleset: goldsrc-kz
claims: [gs.edgebug.speed]
table:  # the two ends of each span, in sixteenths of a unit
  - { vx: 50, x: -34.5 }
  - { vx: 50, x: -34.25 }
  - { vx: 250, x: -236.5 }
  - { vx: 250, x: -235 }
  - { vx: 500, x: -489 }
  - { vx: 500, x: -485.9375 }
world:
  brushes:
    - box: [[-512, -64, -64], [0, 64, 0]]  # a player's centre can go 16 past its edge
start: { origin: [$x, 0, 439], velocity: [$vx, 0, 0] }
input:
  - { ticks: 101 }
expect:
  - { happens: edgebug, health: 100 }
