title: A ducked bhop after a double duck peaks 27 units above where a standing player rests
ruleset: goldsrc-kz
claims: [gs.height.duckbhop-after-dd]
world:
  brushes:
    # With this floor, a standing player rests at z 0, so z is the height.
    - box: [[-512, -512, -64], [512, 512, -36.03125]]
start: { origin: [0, 0, 0] }
input:
  - { hold: [duck] }
  - { hold: [] }
  - { hold: [duck], until: land }
  - { hold: [duck, jump] }
  - { hold: [duck], until: land }
expect:
  - { from: jump, max: { z: 26.992 ± 0.001 } }
