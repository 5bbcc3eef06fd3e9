title: Once a weapon is going down, asking for it again does not save the switch
ruleset: vq3
claims: [q3.switch.same]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50 } }
input:
  - { ticks: 10, select: plasma }
  - { select: rocket, until: weapon_ready }
expect:
  # The drop takes 200 ms, which is 25 ticks, and the raise 250 ms, which is 32.
  - { from: 1, weapon: rocket }
  - { ticks: { weapon_drop: [1], weapon_raise: [26], weapon_ready: [58] } }
