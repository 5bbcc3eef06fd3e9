title: In offline DeFRaG too, a projectile flies 50 ms on the tick that fires it
ruleset: [vq3, cpm]
claims: [cpm.base.same-frame]
# Plasma leaves x 14 at 2000 ups.
table:
  - { synchronous: 1, px: 114 ± 0.001 }
  - { synchronous: 0, px: 130 ± 0.001 } # on a server: 58 ms, in the frame after the command
cvars: { g_defrag: 1, g_synchronousClients: $synchronous }
start: { weapon: plasma }
input:
  - { hold: [attack] }
expect:
  - { at: shot, px: $px }
