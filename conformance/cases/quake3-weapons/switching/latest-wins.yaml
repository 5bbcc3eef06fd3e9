title: Of two weapons asked for during a cooldown, only the later comes up
ruleset: [vq3, cpm]
claims: [q3.switch.latest]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50, railgun: 10 } }
input:
  - { ticks: 10, hold: [attack] }
  - { ticks: 10, select: plasma }
  - { select: railgun, until: weapon_ready }
expect:
  - { from: 1, weapon: { not: plasma } }
  - { weapon: railgun, count: { weapon_raise: 1 } }
