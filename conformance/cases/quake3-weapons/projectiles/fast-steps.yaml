title: Plasma and BFG shots fly 16 units a tick
ruleset: [vq3, cpm]
claims: [q3.projectile.step]
table:
  - { weapon: plasma }
  - { weapon: bfg }
start: { weapon: $weapon }
input:
  - { ticks: 11, hold: [attack] }
expect:
  - { at: 2, change: { px: 16 ± 0.001 } }
  - { from: 2, to: 11, change: { px: 160 ± 0.001 } }
