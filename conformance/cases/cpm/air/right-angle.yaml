title: The stronger air acceleration begins at a right angle to the velocity
ruleset: cpm
claims: [cpm.air.stop, cpm.air.diagonal]
# Forward and left together wish to go 45 degrees left of the view.
table:
  - { yaw: 44, vy: 3 } # 0.008 × 320, rounded
  - { yaw: 46, vy: 6 } # 2.5 times that
start: { origin: [0, 0, 1000], velocity: [400, 0, 0] }
input:
  - { hold: [forward, left], yaw: $yaw }
expect:
  - { vy: $vy }
