title: One tick of duck and then one of jump are enough for a JumpBug
ruleset: goldsrc-kz
claims: [gs.jumpbug.scroll]
world:
  brushes:
    - box: [[-512, -512, -64], [1024, 512, 0]]
    - box: [[-64, -64, 0], [0, 64, 300]]
start: { origin: [0, 0, 336.03125] }
input:
  - { hold: [forward], until: leave_ground }
  - { until: { z: { below: 45 } } }  # the next tick ends in the window
  - { hold: [duck] }
  - { hold: [jump] }
  - { until: land }
expect:
  - { happens: jumpbug, health: 100 }
