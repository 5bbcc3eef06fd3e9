title: A switch asked for during a cooldown begins when the cooldown ends
ruleset: [vq3, cpm]
claims: [q3.switch.blocked, q3.switch.queued, q3.switch.conditions, cpm.weapon.cooldown]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50 } }
input:
  - { ticks: 10, hold: [attack] }
  - { select: plasma, until: weapon_ready }
expect:
  # The rocket launcher's 800 ms are 100 ticks.
  - { to: 100, weapon: rocket, weapon_state: firing }
  - { ticks: { weapon_drop: [101] }, weapon: plasma }
