title: Running down a 30° slope never leaves the ground
ruleset: goldsrc-kz
claims: [gs.ground.descend, gs.ground.snap]
world:
  brushes:
    - { box: [[-866, -256, -500], [866, 256, 500]], rises: -x }
start: { origin: [0, 0, 46] }
input:
  - { ticks: 140, hold: [forward] }
expect:
  - { from: 1, on_ground: true }
  - { speed: 250 ± 0.001, change: { z: { below: -100 } } }
