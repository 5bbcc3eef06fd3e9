title: Walking off a 2-unit ledge is a fall
ruleset: goldsrc-kz
claims: [gs.ground.snap]
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]
    - box: [[-512, -512, -64], [512, 512, -2]]
input:
  - { ticks: 30, hold: [forward] }
expect:
  - { happens: [leave_ground, land], change: { z: -2 } }
