title: A jump from a ledge 315 units high overbounces
ruleset: vq3
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 0], [0, 256, 315]]
start: { origin: [14.99, 0, 339.125] }
input:
  - { hold: [jump] }
  - { hold: [forward] } # just clear of the edge
  - { hold: [back] }
  - { until: land }
  - { ticks: 5 }
expect:
  - { at: land + 1, vz: { above: 700 }, happens: overbounce }
