title: Walking off a 1-unit ledge pulls the player down without leaving the ground
ruleset: goldsrc-kz
claims: [gs.ground.snap]
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]
    - box: [[-512, -512, -64], [512, 512, -1]]
input:
  - { ticks: 30, hold: [forward] }
expect:
  - { from: 1, on_ground: true }
  - { change: { z: -1 } }
