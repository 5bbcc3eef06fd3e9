title: A ruleset script changes defaults, input and stages
ruleset: ../scripts/arcade.rhai
input:
  - { ticks: 100, hold: [forward] }
  - { hold: [attack] }
  - { until: land }
expect:
  - { at: 100, speed: 160 }
  # 200, less 8 ms of a gravity of 400, rounded.
  - { at: jump, vz: 197, checks: 23 }
  - { never: [shot] }
