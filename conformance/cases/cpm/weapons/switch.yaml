title: A new weapon fires two ticks after it is selected
ruleset: cpm
claims: [cpm.weapon.switch]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50 } }
input:
  - { select: plasma, hold: [attack], until: shot }
expect:
  - { at: 1, weapon: plasma, weapon_state: raising }
  - { at: 2, weapon_state: ready }
  - { ticks: { shot.plasma: [3] } }
