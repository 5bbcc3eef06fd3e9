title: The player can choose another weapon while an automatic switch waits
ruleset: [vq3, cpm]
claims: [q3.autoswitch.as-input]
start: { weapon: machinegun, ammo: { machinegun: 0, rocket: 10, lightning: 100 } }
input:
  - { hold: [attack], until: autoswitch }
  - { ticks: 30 }
  - { select: rocket, until: weapon_ready }
expect:
  - { from: 1, weapon: { not: lightning } }
  - { weapon: rocket }
