title: sv_maxvelocity holds a fall at 2000 u/s, whatever the horizontal speed
ruleset: goldsrc-kz
claims: [gs.fall.terminal]
start: { origin: [0, 0, 4000], velocity: [500, 0, -4] }
input:
  - { ticks: 270 }
expect:
  - { at: 249, vz: -1996 }
  - { from: 250, velocity: [500, 0, -2000] }
  - { from: 251, change: { z: -400 ± 0.001 } }  # 20 ticks of 20 units
