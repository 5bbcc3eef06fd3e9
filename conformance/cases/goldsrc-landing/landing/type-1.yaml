title: "Type 1: a move ends just above the floor, and the player is pulled down"
ruleset: goldsrc-kz
claims: [gs.landing.type1, gs.landing.vz-reset, gs.landing.same-velocity, gs.ground.snap]
start: { origin: [0, 0, 141], velocity: [200, 0, 0] }
input:
  - { until: land }
  - { ticks: 1 }
expect:
  - { at: land - 1, z: 41 ± 0.001 }  # the next move ends at 36.96
  - { at: land, happens: type1_landing, never: contact, z: 36.03125 }
  - { at: land, velocity: [200, 0, 0] }  # the fall is cleared on this tick, not the next
  - { at: land + 1, velocity: [192, 0, 0] }
