title: Use on the ground cuts the speed cap to a third
ruleset: half-life
input:
  - { ticks: 50, hold: [forward] }
  - { ticks: 50, hold: [forward, use] }
expect:
  - { at: 50, speed: 320 }
  - { at: end, speed: 106.667 ± 0.001 }
