title: Haste divides a cooldown by 1.3, and drops the fraction
ruleset: [vq3, cpm]
claims: [q3.haste.cooldown]
table:
  - { weapon: rocket, ms: 615, ticks: 77 } # from 800
  - { weapon: plasma, ms: 76, ticks: 10 } # from 100
  - { weapon: railgun, ms: 1153, ticks: 145 } # from 1500
start: { weapon: $weapon, powerups: { haste: 30000 } }
input:
  - { repeat: 2, steps: [{ hold: [attack], until: shot }] }
expect:
  - { at: shot, weapon_ms: $ms }
  - { gaps: { shot: $ticks } }
