title: Walking off a 400-unit ledge, no tick ends in the JumpBug window
ruleset: goldsrc-kz
claims: [gs.height.varying]
world:
  brushes:
    - box: [[-512, -512, -64], [1024, 512, 0]]
    - box: [[-64, -64, 0], [0, 64, 400]]
start: { origin: [0, 0, 436.03125] }
input:
  - { hold: [forward], until: leave_ground }
  - { hold: [duck], until: { z: { below: 38 } } }
  - { hold: [jump], until: land }
expect:
  - { never: jumpbug, happens: fall_damage }
