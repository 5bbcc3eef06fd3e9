title: After a double jump, a step onto a ledge keeps the upward speed
ruleset: cpm
claims: [cpm.step.keep-vertical]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-64, -256, 62], [20, 256, 80]] # cuts the first jump short
    - box: [[105, -256, 0], [1024, 256, 52]]
input:
  - { hold: [forward, jump] }
  - { ticks: 36, hold: [forward] }
  - { hold: [forward, jump] }
  - { hold: [forward], until: { x: { above: 90 } } } # over the ledge
expect:
  # 370 ups, less 6 on each of the 16 ticks from the jump on.
  - { from: double_jump, duration: 16 }
  - { z: 76.125, vx: 320, vz: 274 }
