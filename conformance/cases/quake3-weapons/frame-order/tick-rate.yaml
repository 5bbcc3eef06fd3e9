title: The player and the server both run 125 ticks a second
ruleset: [vq3, cpm]
claims: [q3.frame.rate, cpm.base.tick-rate]
start: { origin: [0, 0, 1000], velocity: [320, 0, 0], weapon: plasma }
input:
  - { hold: [attack] }
  - { ticks: 125 }
expect:
  # One second at 320 ups, and at the plasma's 2000.
  - { from: 2, change: { x: 320 ± 0.01, px: 2000 ± 0.01 } }
