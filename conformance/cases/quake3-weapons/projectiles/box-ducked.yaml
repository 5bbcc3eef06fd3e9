title: A ducked player fits through a gap of 41 units, but not one of 40
ruleset: [vq3, cpm]
claims: [q3.box.ducked]
# The box is 40 high, and rests 0.125 above the floor.
table:
  - { gap: 41, x: { above: 100 } }
  - { gap: 40, x: 24.875 ± 0.01 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[40, -128, $gap], [80, 128, 100]]
input:
  - { ticks: 200, hold: [forward, duck] }
expect:
  - { x: $x }
