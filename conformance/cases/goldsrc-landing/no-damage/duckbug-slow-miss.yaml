title: At 100 u/s a well-timed DuckBug stays on the slope, and hurts
ruleset: goldsrc-kz
claims: [gs.duckbug.works]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [-325, 0, 800], velocity: [100, 0, 0] }
input:
  - { ticks: 116, hold: [duck] }
  - { hold: [] }
expect:
  - { happens: land.stand_up, never: duckbug, on_ground: true, health: 11 }
