title: The guns have the same cooldowns as in VQ3
ruleset: cpm
claims: [cpm.weapon.cooldown]
table:
  - { weapon: machinegun, ms: 100, ticks: 13 }
  - { weapon: shotgun, ms: 1000, ticks: 125 }
  - { weapon: grenade, ms: 800, ticks: 100 }
  - { weapon: rocket, ms: 800, ticks: 100 }
  - { weapon: lightning, ms: 50, ticks: 7 }
  - { weapon: railgun, ms: 1500, ticks: 188 }
  - { weapon: plasma, ms: 100, ticks: 13 }
  - { weapon: bfg, ms: 200, ticks: 25 }
start: { weapon: $weapon }
input:
  - { repeat: 2, steps: [{ hold: [attack], until: shot }] }
expect:
  - { at: shot, weapon_ms: $ms }
  - { gaps: { shot: $ticks } }
