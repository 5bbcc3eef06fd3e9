title: A jump 49 ticks after the last is still a double jump, and one 50 ticks after is not
ruleset: cpm
claims: [cpm.jump.timer]
table:
  - { wait: 48, gap: 49, speed: 370, doubles: 1 }
  - { wait: 49, gap: 50, speed: 270, doubles: 0 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 62], [256, 256, 80]] # cuts the first jump short
input:
  - { hold: [forward, jump] }
  - { ticks: $wait, hold: [forward] }
  - { hold: [forward, jump] }
expect:
  - { at: jump 2, amount: $speed }
  - { gaps: { jump: $gap }, count: { double_jump: $doubles } }
