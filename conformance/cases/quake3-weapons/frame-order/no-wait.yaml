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
  - { at: shot, happens: explosion, z: 24.125, vz: 499.89 ± 0.01 }
