title: A hovercraft floats over a kerb, and slides along a wall
ruleset: hover
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[160, -1024, 0], [1024, 1024, 8]]
    - box: [[320, -1024, 0], [1024, 1024, 256]]
input:
  - { ticks: 300, hold: [forward], yaw: 30 }
expect:
  # The wall at 320, less 15 and the margin of 0.125. The kerb of 8, the cushion of 16, and 24.125.
  - { x: 304.875 ± 0.1, z: 48.125 ± 0.1, vy: { above: 200 } }
