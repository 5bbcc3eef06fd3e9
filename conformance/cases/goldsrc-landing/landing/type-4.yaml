title: "Type 4: a fall that hits a 45° slope bounces off at half its speed, less 4%"
ruleset: goldsrc-kz
claims: [gs.landing.type4, gs.landing.bounce-half, gs.landing.vz-reset, gs.fly.clip]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [0, 0, 198] }  # hits at 484 u/s
input:
  - { until: land }
  - { ticks: 1 }
expect:
  - { at: type4_landing, on_ground: true, velocity: [242 ± 0.001, 0, 0] }
  - { at: type4_landing + 1, happens: bounce, on_ground: false, speed: 232.32 ± 0.001 }
