title: A CPM player accelerates in full on slick ground
ruleset: [vq3, cpm]
claims: [cpm.ground.slick]
world:
  brushes:
    - { box: [[-1024, -1024, -64], [1024, 1024, 0]], surface: [slick] }
start: { velocity: [300, 0, 0] }
input:
  - { ticks: 5, hold: [left] }
expect:
  # A tick adds 0.008 × 320 × 15, or × 1 in VQ3, and the sum is rounded.
  - { only: cpm, vx: 300, vy: 190 }
  - { only: vq3, vx: 300, vy: 15 }
