title: "DuckBug: standing up just above a slope at 250 u/s downhill ends a fall unhurt, with no jump"
ruleset: goldsrc-kz
claims: [gs.duckbug.works, gs.damage.end-of-tick]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [-519, 0, 800], velocity: [250, 0, 0] }
input:
  - { ticks: 113, hold: [duck] }
  - { until: land.after_move }
expect:
  - { at: duckbug - 1, vz: -904 }
  - { at: duckbug, vz: -4, on_ground: false }
  - { never: jump, health: 100 }
