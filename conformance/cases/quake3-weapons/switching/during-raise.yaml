title: A change of mind while the new weapon comes up adds another 200 ms to the time left
ruleset: vq3
claims: [q3.deploy.switchable]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50, railgun: 10 } }
input:
  - { ticks: 35, select: plasma }
  - { select: railgun, until: weapon_ready }
expect:
  # 170 ms of the raise are left.
  - { at: weapon_drop 2, tick: 36, weapon: plasma, weapon_ms: 370 }
  - { weapon: railgun }
