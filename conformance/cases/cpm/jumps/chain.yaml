title: Every jump of a quick chain gains the same 100 ups
ruleset: cpm
claims: [cpm.jump.double]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 70], [256, 256, 90]] # cuts each jump short
input:
  - repeat: 4
    steps:
      - { hold: [jump] }
      - { until: land }
expect:
  - { at: jump 2, amount: 370 }
  - { at: jump 3, amount: 370 }
  - { at: jump 4, amount: 370 }
  - { count: { double_jump: 3 } }
