title: Forward or back alone steers a CPM player in the air, at the same speed
ruleset: [vq3, cpm]
claims: [cpm.air.control]
# Both rows wish to go 30 degrees to the left, and are too fast to accelerate that way.
table:
  - { key: forward, yaw: 30 }
  - { key: back, yaw: 210 }
start: { origin: [0, 0, 1000], velocity: [600, 0, 0] }
input:
  - { ticks: 80, hold: [$key], yaw: $yaw }
expect:
  # The first tick leans the velocity 4800 × cos²(30°) × 0.008 = 28.8 ups toward the wish.
  - { only: cpm, at: 1, vx: 600, vy: 14 }
  # The margins are for the rounding of the velocity on every tick.
  - { from: 1, speed: 600 ± 10 }
  - { only: cpm, vx: 520 ± 10, vy: 300 ± 10 } # 600 ups at 30 degrees
  - { only: vq3, vx: 600, vy: 0 }
