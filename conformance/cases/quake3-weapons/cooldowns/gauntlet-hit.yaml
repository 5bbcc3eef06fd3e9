title: The gauntlet strikes a player in front of it
ruleset: [vq3, cpm]
claims: [q3.gauntlet.hit]
start:
  weapon: gauntlet
  targets: [{ origin: [40, 0, 24.125] }]
input:
  - { hold: [attack] }
expect:
  - { t1_health: 50, weapon_ms: 400 }
  - { at: t1_knockback, amount: 250 ± 0.001 }
