title: One tick of duck is enough for a DuckBug
ruleset: goldsrc-kz
claims: [gs.duckbug.scroll]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [-519, 0, 800], velocity: [250, 0, 0] }
input:
  - { ticks: 112 }
  - { hold: [duck] }
  - { until: land.after_move }
expect:
  - { happens: duckbug, health: 100 }
