title: A fall that ends just above the floor is thrown back up at full speed
ruleset: [vq3, cpm]
start: { origin: [0, 0, 299.15] }
input:
  - { until: land }
  - { ticks: 5 }
expect:
  # The speeds are those of the recording movement/overbounce-vertical.
  # Within 0.25 of the floor the player has ground, but has hit nothing.
  - { at: land, z: { above: 24.125, below: 24.25 }, vz: -642 }
  - { at: land + 1, vz: 642, happens: overbounce }
