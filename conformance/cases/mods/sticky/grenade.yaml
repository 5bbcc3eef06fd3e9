title: A grenade is still a grenade, with its own fuse of 2.5 seconds
ruleset: [vq3, cpm]
mods: [sticky]
cvars: { g_sticky_ms: 400 }
start: { weapon: grenade }
input:
  - { hold: [attack] }
  - { until: explosion }
expect:
  - { happens: [grenade_bounce], never: [stick] }
  - { at: shot + 312, projectiles: 1, bomb_count: 0 }
  - { at: shot + 313, projectiles: 0 }
