title: A bounce at the 2000 u/s limit leaves at 960 u/s, and takes full fall damage
ruleset: goldsrc-kz
claims: [gs.landing.bounce-960, gs.landing.type4]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [0, 0, 102], velocity: [0, 0, -2000], health: 400 }
input:
  - { until: land }
  - { ticks: 1 }
expect:
  - { at: land, speed: 1000 ± 0.001, change: { health: -312 } }
  - { at: bounce, speed: 960 ± 0.001 }
