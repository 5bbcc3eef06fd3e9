title: A rocket flies 50 ms on the tick that fires it, and 8 ms on each tick after
ruleset: vq3
claims: [q3.projectile.first-move, q3.projectile.prestep, q3.projectile.step]
start: { weapon: rocket }
input:
  - { ticks: 3, hold: [attack] }
expect:
  # At 900 ups that is 45 units from the muzzle at x 14, and then 7.2 a tick.
  - { at: shot, px: 59 ± 0.001 }
  - { at: shot + 1, px: 66.2 ± 0.001 }
  - { at: shot + 2, px: 73.4 ± 0.001 }
