title: Bhops rise 34.6 units and then less, with 0.15 more for each further tick on the ground
ruleset: goldsrc-kz
claims: [gs.height.bhop-first, gs.height.bhop-later, gs.height.bhop-fog]
table:  # the tick of landing is the first on the ground, so a wait of 0 is FOG 1
  - { wait: 0, first: 34.63 ± 0.01, second: 33.44 ± 0.01, third: 33.15 ± 0.01 }
  - { wait: 1, first: 34.78 ± 0.01, second: 33.59 ± 0.01, third: 33.44 ± 0.01 }
  - { wait: 2, first: 34.93 ± 0.01, second: 33.74 ± 0.01, third: 33.59 ± 0.01 }
input:
  - repeat: 4
    steps:
      - { hold: [jump] }
      - { until: land }
      - { ticks: $wait }
expect:
  - { from: jump 2, to: land, apex: $first }
  - { from: jump 3, to: land, apex: $second }
  - { from: jump 4, to: land, apex: $third }
