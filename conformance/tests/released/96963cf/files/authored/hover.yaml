title: A ruleset script owns the whole tick
ruleset: ../scripts/hover.rhai
input:
  - { ticks: 200, hold: [forward] }
expect:
  - { z: 40.125 ± 0.5, x: { above: 0 } }
