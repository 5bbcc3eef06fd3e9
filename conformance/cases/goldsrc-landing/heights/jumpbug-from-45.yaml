title: A JumpBug is possible after walking off a 45-unit ledge
ruleset: goldsrc-kz
claims: [gs.height.fall-45]
world:
  brushes:
    - box: [[-512, -512, -64], [1024, 512, 0]]
    - box: [[-64, -64, 0], [0, 64, 45]]
start: { origin: [0, 0, 81.03125] }
input:
  - { hold: [forward], until: leave_ground }
  - { hold: [duck], until: { z: { below: 38 } } }
  - { hold: [jump] }
expect:
  - { at: jumpbug - 1, z: 36.151 ± 0.001 }
