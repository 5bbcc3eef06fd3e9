title: After a single jump, a step onto a ledge ends the climb
ruleset: cpm
claims: [cpm.step.keep-vertical]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[60, -256, 0], [1024, 256, 40]]
start: { velocity: [320, 0, 0] }
input:
  - { hold: [forward, jump] }
  - { hold: [forward], until: step }
expect:
  # The ledge is 40 high, and at rest the origin is 24.125 above the floor.
  - { at: step - 1, vz: { above: 100 } }
  - { at: step, z: 64.125, vz: 0 }
