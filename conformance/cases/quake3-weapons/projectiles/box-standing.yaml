title: A standing player reaches 24 units below the origin, 32 above it and 15 to the side
ruleset: [vq3, cpm]
claims: [q3.box.standing]
# A move stops 0.125 short of what it hits, the floor included.
table:
  - { gap: 57, x: 84.875 ± 0.01 } # under the lintel, to the wall
  - { gap: 56, x: 24.875 ± 0.01 } # against the lintel
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[40, -128, $gap], [100, 128, 100]]
    - box: [[100, -128, 0], [164, 128, 100]]
start: { origin: [0, 0, 25], velocity: [0, 0, -150] }
input:
  - { until: land }
  - { ticks: 60, hold: [forward] }
expect:
  - { at: land, z: 24.125 ± 0.01 }
  - { x: $x }
