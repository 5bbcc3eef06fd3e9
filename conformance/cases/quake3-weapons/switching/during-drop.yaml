title: A change of mind while the old weapon goes down costs no time
ruleset: vq3
claims: [q3.deploy.switchable]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50, railgun: 10 } }
input:
  - { ticks: 20, select: plasma }
  - { select: railgun, until: weapon_ready }
expect:
  # The drop takes 200 ms, which is 25 ticks, and the raise 250 ms, which is 32.
  - { weapon: railgun, ticks: { weapon_drop: [1], weapon_ready: [58] } }
