title: A CPM player brakes 2.5 times as hard in the air
ruleset: [vq3, cpm]
claims: [cpm.air.stop]
start: { origin: [0, 0, 1000], velocity: [400, 0, 0] }
input:
  - { ticks: 10, hold: [back] }
expect:
  # A tick takes 0.008 × 320 × 2.5, or × 1 in VQ3, and the rest is rounded.
  - { only: cpm, vx: 340 }
  - { only: vq3, vx: 370 }
