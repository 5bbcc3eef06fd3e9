title: N ticks after walking off a ledge, the player has fallen 0.04·N·(N+1) units
ruleset: goldsrc-kz
claims: [gs.fall.formula, gs.fall.milestones]
table:  # the last tick's drop shows the speed of its move: 200, 400 and 2000 u/s
  - { ticks: 25, fallen: -26 ± 0.001, last: -2 ± 0.001 }
  - { ticks: 50, fallen: -102 ± 0.001, last: -4 ± 0.001 }
  - { ticks: 250, fallen: -2510 ± 0.001, last: -20 ± 0.001 }
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]  # a ledge over nothing
input:
  - { hold: [forward], until: leave_ground }
  - { ticks: $ticks }
expect:
  - { change: { z: $fallen } }
  - { at: end, change: { z: $last } }
