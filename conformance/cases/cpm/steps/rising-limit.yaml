title: A player rising at 370 ups can step onto a ledge, and one rising at 371 cannot
ruleset: cpm
claims: [cpm.step.rising]
# A ramp jump adds 270, and 17 ticks of gravity take 102.
table:
  - { vz: 202, steps: 1, vx: 404 }
  - { vz: 203, steps: 0, vx: 0 }
world:
  brushes:
    - { box: [[0, -512, 0], [512, 512, 256]], rises: +x }
    - box: [[168, -256, 0], [900, 256, 122]]
start: { origin: [100, 0, 81.6875], velocity: [404, 0, $vz] }
input:
  - { hold: [jump] }
  - { ticks: 16 }
expect:
  - { count: { step: $steps }, vx: $vx }
