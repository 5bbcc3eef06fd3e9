title: With g_synchronousClients 0, a rocket's first step covers 58 ms
ruleset: vq3
claims: [q3.projectile.prestep]
cvars: { g_synchronousClients: 0 }
start: { weapon: rocket }
input:
  - { ticks: 2, hold: [attack] }
expect:
  # At 900 ups that is 52.2 units from the muzzle at x 14.
  - { at: shot, px: 66.2 ± 0.001 }
  - { at: shot + 1, px: 73.4 ± 0.001 }
