title: Held fire shoots once a cooldown
ruleset: vq3
claims: [q3.cooldown.blocks-fire, q3.cooldown.gauntlet, q3.cooldown.machinegun, q3.cooldown.shotgun,
  q3.cooldown.grenade, q3.cooldown.rocket, q3.cooldown.lightning, q3.cooldown.railgun,
  q3.cooldown.plasma, q3.cooldown.bfg, q3.cooldown.grapple]
table:
  # Only the gauntlet faces the victim. It looks before the countdown, so it is a tick late.
  - { weapon: gauntlet, yaw: 0, ms: 400, ticks: [1, 52, 103] }
  - { weapon: machinegun, yaw: 180, ms: 100, ticks: [1, 14, 26] }
  - { weapon: shotgun, yaw: 180, ms: 1000, ticks: [1, 126, 251] }
  - { weapon: grenade, yaw: 180, ms: 800, ticks: [1, 101, 201] }
  - { weapon: rocket, yaw: 180, ms: 800, ticks: [1, 101, 201] }
  - { weapon: lightning, yaw: 180, ms: 50, ticks: [1, 8, 14] }
  - { weapon: railgun, yaw: 180, ms: 1500, ticks: [1, 189, 376] }
  - { weapon: plasma, yaw: 180, ms: 100, ticks: [1, 14, 26] }
  - { weapon: bfg, yaw: 180, ms: 200, ticks: [1, 26, 51] }
  - { weapon: grapple, yaw: 180, ms: 400, ticks: [1, 51, 101] }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[56, -256, 0], [128, 256, 256]]
start:
  weapon: $weapon
  targets: [{ origin: [40, 0, 24.125], health: 200 }]
input:
  - { repeat: 3, steps: [{ hold: [attack], yaw: $yaw, until: shot }] }
expect:
  - { at: shot, weapon_ms: $ms }
  - { ticks: { shot: $ticks } }
