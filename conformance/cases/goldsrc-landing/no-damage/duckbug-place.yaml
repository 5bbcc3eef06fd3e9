title: The tick for a DuckBug moves with the place where the slope is met, and some places have none
ruleset: goldsrc-kz
claims: [gs.duckbug.place]
table:  # the places that work come in pairs, 6 or 7 units apart
  - { x: -519, ticks: 113, duckbugs: 1 }
  - { x: -518, ticks: 113, duckbugs: 1 }
  - { x: -517, ticks: 113, duckbugs: 0 }  # too early
  - { x: -517, ticks: 114, duckbugs: 0 }  # too late
  - { x: -513, ticks: 113, duckbugs: 0 }
  - { x: -513, ticks: 114, duckbugs: 1 }
  - { x: -506, ticks: 115, duckbugs: 1 }
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [$x, 0, 800], velocity: [250, 0, 0] }
input:
  - { ticks: $ticks, hold: [duck] }
  - { until: land }
expect:
  - { count: { duckbug: $duckbugs } }
