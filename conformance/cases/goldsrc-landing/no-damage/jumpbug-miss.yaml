title: A JumpBug fails a tick early, a tick late, without the jump, or without standing up
ruleset: goldsrc-kz
claims: [gs.jumpbug.works, gs.jumpbug.same-tick]
table:
  - { below: 45, then: [jump] }  # a tick early
  - { below: 36, then: [jump] }  # a tick late
  - { below: 38, then: [] }
  - { below: 38, then: [jump, duck] }
world:
  brushes:
    - box: [[-512, -512, -64], [1024, 512, 0]]
    - box: [[-64, -64, 0], [0, 64, 300]]
start: { origin: [0, 0, 336.03125] }
input:
  - { hold: [forward], until: leave_ground }
  - { hold: [duck], until: { z: { below: $below } } }
  - { ticks: 5, hold: $then }
expect:
  - { never: jumpbug, health: { at_least: 57, at_most: 62 } }
