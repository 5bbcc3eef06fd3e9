title: Even the closest plasma blast starts the shortest timer, unless the player has quad
ruleset: [vq3, cpm]
claims: [q3.groundboost.plasma-timer]
table:
  - { quad: 0, push: 75, ms: 50 } # 15 points
  - { quad: 30000, push: 225, ms: 90 } # 45 points
start: { weapon: plasma, powerups: { quad: $quad } }
input:
  - { hold: [attack], pitch: 87 }
expect:
  - { at: knockback, amount: { about: $push, within: 0.001 }, timer_ms: $ms }
