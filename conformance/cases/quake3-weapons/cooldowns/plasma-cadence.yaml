title: Plasma shots come 13 and 12 ticks apart in turn, and so average exactly 100 ms
ruleset: [vq3, cpm]
claims: [q3.cooldown.plasma-cadence, q3.cooldown.integer]
start: { weapon: plasma }
input:
  - { ticks: 126, hold: [attack] }
expect:
  - { gaps: { shot: [13, 12, 13, 12, 13, 12, 13, 12, 13, 12] } }
