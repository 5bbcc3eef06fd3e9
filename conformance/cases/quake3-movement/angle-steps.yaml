title: A turn of less than half a 65536th of a circle is no turn
ruleset: [vq3, cpm]
# Half a step is 0.00275 degrees.
table:
  - { yaw: 0.0027, y: 0 }
  - { yaw: 0.0028, y: { above: 0 } }
input:
  - { ticks: 20, hold: [forward], yaw: $yaw }
expect:
  - { y: $y }
