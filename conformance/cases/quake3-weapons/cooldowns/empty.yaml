title: An empty weapon clicks every 500 ms
ruleset: [vq3, cpm]
claims: [q3.cooldown.no-ammo, cpm.weapon.cooldown]
start: { weapon: plasma, ammo: { plasma: 2 } }
input:
  - { ticks: 160, hold: [attack] }
expect:
  - { ticks: { shot: [1, 14], empty: [26, 89, 151] } }
  - { at: empty, weapon_ms: 500 }
