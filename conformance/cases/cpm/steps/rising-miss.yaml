title: On the same path without a jump, the ledge stops the player
ruleset: cpm
claims: [cpm.step.rising]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[60, -256, 0], [512, 256, 40]]
start: { origin: [0, 0, 25.125], velocity: [400, 0, 270] }
input:
  - { until: contact }
expect:
  - { never: step, vx: 0, vz: { above: 0 } }
