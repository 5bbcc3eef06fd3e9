title: The same fall from 9 units lower is pulled onto the slope, and stops dead
ruleset: goldsrc-kz
claims: [gs.landing.type3-stop]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [0, 0, 93], velocity: [0, 0, -2000], health: 400 }
input:
  - { until: land }
  - { ticks: 1 }
expect:
  - { happens: type3_landing, never: bounce, top_speed: 0 }
