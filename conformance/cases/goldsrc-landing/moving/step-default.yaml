title: An 18-unit stair needs no jump, and a 19-unit stair is a wall
ruleset: goldsrc-kz
claims: [gs.walk.step-height]
table:
  - { stair: 18, climbed: 18, speed: 250 }
  - { stair: 19, climbed: 0, speed: 0 }
world:
  brushes:
    - box: [[-512, -512, -64], [512, 512, 0]]
    - box: [[128, -512, 0], [512, 512, $stair]]
input:
  - { ticks: 80, hold: [forward] }
expect:
  - { change: { z: $climbed }, speed: $speed }
