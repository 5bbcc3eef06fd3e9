title: A rocket flies at 1000 ups in CPM, and at 900 in VQ3
ruleset: [vq3, cpm]
claims: [cpm.rocket.speed]
start: { weapon: rocket }
input:
  - { hold: [attack] }
  - { ticks: 125 } # one second
expect:
  - { only: cpm, from: 2, change: { px: 1000 ± 0.01 } }
  - { only: vq3, from: 2, change: { px: 900 ± 0.01 } }
