title: A hovercraft rises onto its cushion, hops, and comes back to it
ruleset: hover
input:
  - { ticks: 200 }
  - { hold: [jump] }
  - { until: land }
  - { ticks: 200 }
expect:
  # At rest the origin is 24.125 above the floor. The cushion adds 16.
  - { at: jump - 1, z: 40.125 ± 0.05 }
  # A hop of 270 ups rises 270 x 270 / (2 x 800).
  - { from: jump, to: land, apex: 45.6 ± 0.1 }
  - { z: 40.125 ± 0.05, on_ground: true }
