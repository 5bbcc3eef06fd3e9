title: A duck in the air completes at once, and lifts the feet out of the ground test's reach
ruleset: goldsrc-kz
claims: [gs.ground.after-duck]
start: { origin: [0, 0, 39], velocity: [0, 0, -200] }
input:
  - { hold: [duck] }
expect:
  - { ducked: true, in_duck: false, on_ground: false }
  - { z: 36.96 ± 0.001 }  # a standing player would be pulled down from here
