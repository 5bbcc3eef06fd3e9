version: 1
title: Held fire shoots once a cooldown
ruleset: [vq3, cpm]
table:
  - { weapon: rocket, ticks: 100 }
  - { weapon: bfg, ticks: 25 }
start: { weapon: $weapon }
input:
  - { ticks: 210, hold: [attack] }
expect:
  - { gaps: { shot: $ticks } }
