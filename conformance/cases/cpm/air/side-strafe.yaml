title: A side key alone gives 30 ups in two ticks, and no more
ruleset: cpm
claims: [cpm.air.side-strafe]
start: { origin: [0, 0, 1000], velocity: [400, 0, 0] }
input:
  - { ticks: 20, hold: [left] }
expect:
  - { at: 1, vy: 17 } # 0.008 × 30 × 70, rounded
  - { from: 2, vx: 400, vy: 30 }
