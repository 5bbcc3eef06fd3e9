title: On a slope, the level attempt is kept where a beam stops the raised one
ruleset: goldsrc-kz
claims: [gs.walk.farther]
world:
  brushes:
    - { box: [[0, -256, 0], [512, 256, 64]], rises: +x }  # 1 in 8
    - box: [[256, -256, 114], [264, 256, 160]]  # a beam, 10 above the head
start: { origin: [64, 0, 47], velocity: [250, 0, 0] }
input:
  - { ticks: 100, hold: [forward] }
expect:
  # The raised attempt would stop dead. Turned up the slope, the level one keeps 64/65 of 250 u/s.
  - { min: { speed: 246.154 ± 0.001 }, x: { above: 280 } }
