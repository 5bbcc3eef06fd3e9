title: A switch takes 450 ms, with haste or without
ruleset: vq3
claims: [q3.haste.deploy, q3.haste.deploy-figure]
table:
  - { haste: 0 }
  - { haste: 30000 }
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50 }, powerups: { haste: $haste } }
input:
  - { select: plasma, until: weapon_ready }
expect:
  # The article's 200 ms end on tick 26, when the old weapon is down.
  - { ticks: { weapon_drop: [1], weapon_raise: [26], weapon_ready: [58] } }
