title: A switch interrupts held fire, which goes on with the new weapon
ruleset: vq3
claims: [q3.switch.priority]
start: { weapon: plasma, ammo: { rocket: 10, plasma: 50 } }
input:
  - { ticks: 20, hold: [attack] }
  - { select: rocket, hold: [attack], until: shot }
expect:
  - { ticks: { shot.plasma: [1, 14], weapon_drop: [26], shot.rocket: [84] } }
