title: A sticky bomb holds to a wall, and explodes there after its time
ruleset: [vq3, cpm, goldsrc-kz, half-life]
mods: [sticky]
cvars: { g_sticky_ms: 3200 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[270, -512, 0], [400, 512, 512]]
input:
  - { hold: [sticky], msec: 8 }
  - { until: explosion }
expect:
  - { count: { stick: 1, explosion: 1 }, never: [knockback] }
  # At 900 units a second it takes 0.3 seconds, which end in tick 38.
  - { at: 37, bomb_at_x: 266.4 ± 0.01 }
  - { at: 38, bomb_at_x: 269.9 ± 0.1, bomb_at_z: { above: 10 } }
  # 3,200 ms are 400 ticks.
  - { at: stick + 399, bomb_at_x: 269.9 ± 0.1, bomb_at_z: { above: 10 }, bomb_count: 1 }
  - { at: stick + 400, bomb_count: 0 }
