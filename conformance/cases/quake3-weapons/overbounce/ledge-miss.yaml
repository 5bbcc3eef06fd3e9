title: A jump from a ledge 316 units high lands as usual
ruleset: vq3
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 0], [0, 256, 316]]
start: { origin: [14.99, 0, 340.125] }
input:
  - { hold: [jump] }
  - { hold: [forward] } # just clear of the edge
  - { hold: [back] }
  - { until: land }
  - { ticks: 5 }
expect:
  - { from: land, on_ground: true, z: 24.125 ± 0.01 }
  - { never: overbounce }
