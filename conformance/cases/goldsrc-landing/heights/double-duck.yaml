title: A double duck lifts the player 18 units at once
ruleset: goldsrc-kz
claims: [gs.height.double-duck]
input:
  - { hold: [duck] }
  - { until: land }
expect:
  - { at: stand_up, change: { z: 17.96 ± 0.001 } }  # less that tick's fall of 0.04
  - { apex: 17.96 ± 0.001 }
