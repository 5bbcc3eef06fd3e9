title: The same fall from one unit higher hits the floor and stops
ruleset: [vq3, cpm]
start: { origin: [0, 0, 300.15] }
input:
  - { until: land }
  - { ticks: 5 }
expect:
  # As in the recording movement/overbounce-miss.
  - { from: land, on_ground: true, vz: 0 ± 1 }
  - { never: overbounce }
