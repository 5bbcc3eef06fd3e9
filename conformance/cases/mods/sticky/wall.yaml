title: A sticky bomb holds to a wall, and explodes there after its time
ruleset: [vq3, cpm]
mods: [sticky]
cvars: { g_sticky_ms: 3200 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[300, -512, 0], [400, 512, 512]]
start: { weapon: grenade }
input:
  - { hold: [attack] }
  - { until: explosion }
expect:
  - { count: { stick: 1, grenade_bounce: 1 } }
  - { at: stick, px: 299.875 ± 0.01, pz: { above: 40 } }
  # 3,200 ms are 400 ticks, and longer than a grenade's own fuse.
  - { at: stick + 399, px: 299.875 ± 0.01, pz: { above: 40 } }
  - { at: stick + 400, projectiles: 0 }
