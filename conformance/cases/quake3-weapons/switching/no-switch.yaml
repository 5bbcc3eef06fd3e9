title: Asking for the weapon in hand, or for one that is not owned, does nothing
ruleset: [vq3, cpm]
claims: [q3.switch.same, q3.switch.conditions]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50 } }
input:
  - { ticks: 10, select: rocket }
  - { ticks: 10, select: railgun }
expect:
  - { from: 1, weapon: rocket, weapon_state: ready, never: weapon_drop }
