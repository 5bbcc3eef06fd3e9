title: After knockback, the ground gives only as much acceleration as the air
ruleset: vq3
claims: [q3.timer.slick]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[16, -1024, 0], [128, 1024, 256]]
start: { weapon: rocket }
input:
  - { hold: [attack] }
  - { ticks: 10, hold: [left] }
expect:
  # 2.56 ups a tick, rounded to 3. Ordinary ground gives 25.6.
  - { on_ground: true, knockback_flag: true, vy: 30 }
