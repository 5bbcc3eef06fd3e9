title: A DuckBug fails a tick early or a tick late
ruleset: goldsrc-kz
claims: [gs.duckbug.works]
table:
  - { ticks: 112 }
  - { ticks: 114 }
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [-519, 0, 800], velocity: [250, 0, 0] }
input:
  - { ticks: $ticks, hold: [duck] }
  - { until: land }
expect:
  - { never: duckbug, happens: fall_damage }
