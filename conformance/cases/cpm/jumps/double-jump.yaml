title: A second jump from a ledge, soon after the first, gains 100 ups
ruleset: cpm
claims: [cpm.jump.double]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[40, -256, 0], [1024, 256, 32]]
input:
  - { ticks: 8, hold: [forward] }
  - { hold: [forward, jump] }
  - { hold: [forward], until: land }
  - { hold: [forward, jump] }
  - { hold: [forward], until: land }
expect:
  - { at: jump 1, amount: 270, never: double_jump }
  - { at: jump 2, amount: 370, happens: double_jump }
