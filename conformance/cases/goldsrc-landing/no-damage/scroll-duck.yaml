title: One tick of duck is followed by standing up on the next, on the ground and in the air
ruleset: goldsrc-kz
claims: [gs.jumpbug.scroll-unduck]
table:
  - { z: 36.03125 }
  - { z: 500 }
start: { origin: [0, 0, $z] }
input:
  - { hold: [duck] }
  - { ticks: 5 }
expect:
  - { ticks: { stand_up: [2] } }
  - { from: 2, ducked: false, in_duck: false }
