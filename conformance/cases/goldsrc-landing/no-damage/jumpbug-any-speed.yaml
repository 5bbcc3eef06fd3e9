title: A JumpBug works at any horizontal speed
ruleset: goldsrc-kz
claims: [gs.jumpbug.any-speed]
table:
  - { vx: 0 }
  - { vx: 100 }
  - { vx: 280 }
start: { origin: [0, 0, 336.03125], velocity: [$vx, 0, -4] }  # just off a 300-unit ledge
input:
  - { hold: [duck], until: { z: { below: 38 } } }
  - { hold: [jump] }
expect:
  - { happens: jumpbug, health: 100 }
