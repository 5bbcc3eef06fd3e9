title: A rocket at the feet explodes before the shooter moves again
ruleset: vq3
claims: [q3.frame.projectile-waits, q3.projectile.first-move]
table:
  - { synchronous: 1 }
  - { synchronous: 0 }
cvars: { g_synchronousClients: $synchronous }
start: { weapon: rocket }
input:
  - { ticks: 2, hold: [attack], pitch: 87 }
expect:
  # The muzzle is 36 above the floor, and the first step is 45 units, or 52 when unsynchronised (see
  # the recording tricks/rocket-jump-unsynchronised). The push is 500 ups from (1, 0, 1) toward
  # (0, 0, 48.125), and tick 3 of the recording tricks/rocket-standing has the same vz.
  - { at: shot, happens: explosion, z: 24.125, vz: 499.89 ± 0.01 }
