title: A second jump from the same ledge, 400 ms after the first, is an ordinary one
ruleset: cpm
claims: [cpm.jump.double, cpm.jump.timer]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[40, -256, 0], [1024, 256, 32]]
input:
  - { ticks: 8, hold: [forward] }
  - { hold: [forward, jump] }
  - { ticks: 49, hold: [forward] }
  - { hold: [forward, jump] }
  - { hold: [forward], until: land }
expect:
  - { at: jump 2, amount: 270 }
  - { gaps: { jump: 50 }, never: double_jump }
