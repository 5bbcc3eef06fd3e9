title: Strafing with two keys is the same in CPM as in VQ3
ruleset: [vq3, cpm]
claims: [cpm.air.diagonal]
start: { origin: [0, 0, 1000], velocity: [400, 0, 0] }
input:
  - { ticks: 10, hold: [forward, left], yaw: 0 }
expect:
  # A tick adds 2.56 ups at 45 degrees: 1.81 on each axis, rounded to 2.
  - { vx: 420, vy: 20 }
