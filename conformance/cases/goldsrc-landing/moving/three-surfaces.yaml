title: Two walls and a ceiling are all hit within one tick
ruleset: goldsrc-kz
claims: [gs.fly.four, gs.fly.repeat]
world:
  brushes:
    - box: [[0, -256, 0], [64, 64, 256]]
    - box: [[-256, 0, 0], [64, 64, 256]]
    - box: [[-256, -256, 256], [64, 64, 320]]
start: { origin: [-18, -19, 214], velocity: [700, 600, 800] }
input:
  - { ticks: 1 }
expect:
  # The hull reaches 16 sideways and 36 up, and stops 1/32 short of each surface.
  - { count: { contact: 3 }, velocity: [0, 0, -4] }
  - { origin: [-16.03125 ± 0.001, -16.03125 ± 0.001, 219.96875 ± 0.001] }
