title: A switch takes 200 ms to lower one weapon and 250 to raise the next, and only then fires
ruleset: vq3
claims: [q3.deploy.total, q3.deploy.no-fire, q3.switch.conditions]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 50 } }
input:
  - { select: plasma, hold: [attack], until: shot }
expect:
  - { at: weapon_drop, tick: 1, weapon: rocket, weapon_ms: 200 }
  - { at: weapon_raise, tick: 26, weapon: plasma, weapon_ms: 250 }
  - { ticks: { weapon_ready: [58], shot: [59] } }
