title: Ground friction is 6 in CPM, as in VQ3
ruleset: [vq3, cpm]
claims: [cpm.ground.friction]
start: { velocity: [320, 0, 0] }
input:
  - { until: { speed: 0 } }
expect:
  # A tick takes 6 × 0.008 of the speed. A friction of 8 would leave 300, and then 281.
  - { at: 1, speed: 305 }
  - { at: 2, speed: 290 }
