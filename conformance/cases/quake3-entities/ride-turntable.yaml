title: A turning floor carries its rider round, and turns the view with it
ruleset: [vq3, cpm]
# A quarter turn takes 125 ticks. Each turns the view by 0.72 degrees, cut to 131 of the 65536 steps
# of a turn, and the view follows a tick late: 124 times 131 steps are 89.23 degrees.
world:
  objects:
    - { class: func_rotating, box: [[-128, -128, 0], [128, 128, 16]], speed: 90 }
start: { origin: [64, 0, 40.125] }
input:
  - { ticks: 125 }
expect:
  - { m1_yaw: 90 ± 0.001, x: 0 ± 0.01, y: 64 ± 0.01, speed: 0, view_yaw: 89.23 ± 0.01 }
