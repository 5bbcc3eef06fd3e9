title: A walkable slope is climbed at full speed, because the raised attempt gets farther
ruleset: goldsrc-kz
claims: [gs.walk.slope, gs.walk.farther]
table:  # a tick's rise is 2.5 units times the slope's tangent
  - { top: 577.35, rise: 1.443 ± 0.001 }  # 30°
  - { top: 1000, rise: 2.5 ± 0.001 }  # 45°
  - { top: 1019.99, rise: 2.55 ± 0.001 }  # 45.567°
world:
  brushes:
    - box: [[-512, -256, -64], [512, 256, 0]]
    - { box: [[0, -256, 0], [1000, 256, $top]], rises: +x }
start: { origin: [-128, 0, 36.03125] }
input:
  - { ticks: 100, hold: [forward] }
expect:
  - { at: end, on_ground: true, change: { x: 2.5 ± 0.001, z: $rise } }
