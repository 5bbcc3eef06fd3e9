title: Held fire carries a cooldown's overshoot into the next, and letting go forgets it
ruleset: [vq3, cpm]
claims: [q3.cooldown.integer]
# 13 ticks are 104 ms, which is 4 too many.
table:
  - { between: [attack], ms: 96 }
  - { between: [], ms: 100 }
start: { weapon: plasma }
input:
  - { hold: [attack] }
  - { ticks: 13, hold: $between }
  - { hold: [attack] }
expect:
  - { at: shot 2, weapon_ms: $ms }
