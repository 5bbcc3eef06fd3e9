title: The knockback timer lasts 2 ms a point, but at least 50 ms and at most 200
ruleset: [vq3, cpm]
claims: [q3.knockback.timer-length, q3.timer.proportional]
table:
  - { wall: 135, quad: 0, ms: 50 } # 1 point
  - { wall: 107, quad: 0, ms: 50 } # 25
  - { wall: 77, quad: 0, ms: 100 } # 50
  - { wall: 17, quad: 0, ms: 200 } # 100
  - { wall: 17, quad: 30000, ms: 200 } # 300
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[$wall, -256, 0], [200, 256, 256]]
start: { weapon: bfg, god: true, powerups: { quad: $quad } }
input:
  - { hold: [attack], until: explosion }
expect:
  - { at: knockback, timer_ms: $ms, knockback_flag: true }
