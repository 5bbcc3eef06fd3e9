title: A jump or a double duck makes a JumpBug possible from a 400-unit ledge
ruleset: goldsrc-kz
claims: [gs.height.varying]
table:
  - { tap: jump }
  - { tap: duck }
world:
  brushes:
    - box: [[-512, -512, -64], [1024, 512, 0]]
    - box: [[-64, -64, 0], [0, 64, 400]]
start: { origin: [0, 0, 436.03125], velocity: [250, 0, 0] }
input:
  - { hold: [$tap] }
  - { hold: [] }
  - { hold: [duck], until: { z: { below: 38 } } }
  - { hold: [jump] }
expect:
  - { happens: jumpbug, health: 100 }
