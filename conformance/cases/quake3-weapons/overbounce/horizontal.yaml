title: With a little sideways speed, an overbounce turns the fall along the floor
ruleset: vq3
start: { origin: [0, 0, 299.15], velocity: [40, 15, 0] }
input:
  - { until: land }
  - { ticks: 5 }
expect:
  # As in the recording movement/overbounce-horizontal.
  - { at: land, velocity: [40, 15, -642] }
  - { at: land + 1, vx: 535, vy: 201, on_ground: true, happens: overbounce }
