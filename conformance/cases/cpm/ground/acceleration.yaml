title: A CPM player accelerates half as fast again, and runs at 320 ups after 11 ticks
ruleset: [vq3, cpm]
claims: [cpm.ground.acceleration]
input:
  - { ticks: 30, hold: [forward] }
expect:
  # A tick adds 0.008 × 320 × 15, or × 10 in VQ3, and the sum is rounded.
  - { only: cpm, at: 1, speed: 38 }
  - { only: vq3, at: 1, speed: 26 }
  - { only: cpm, at: 10, speed: { below: 320 } }
  - { only: cpm, from: 11, speed: 320 }
