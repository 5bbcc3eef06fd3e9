title: A JumpBug from 500 units works with 11 ms ticks, and not with 10
ruleset: goldsrc-kz
claims: [gs.fps.heights]
table:
  - { msec: 10, jumpbugs: 0 }
  - { msec: 11, jumpbugs: 1 }
world:
  brushes:
    - box: [[-512, -512, -64], [1024, 512, 0]]
    - box: [[-64, -64, 0], [0, 64, 500]]
start: { origin: [0, 0, 536.03125] }
input:
  - { msec: $msec, hold: [forward], until: leave_ground }
  - { hold: [duck], until: { z: { below: 38 } } }
  - { hold: [jump] }
expect:
  - { count: { jumpbug: $jumpbugs } }
