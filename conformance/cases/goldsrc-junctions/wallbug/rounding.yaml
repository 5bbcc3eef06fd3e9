title: A WallBug is an ordinary hit on the wall by a move parallel to it, with the player outside solid
ruleset: goldsrc-kz
claims: [gs.wallbug.rounding, gs.wallbug.cause]
world: { map: kz_lab, entities: [] }
start: { origin: [3433, 3505, 1200] }
input:
  - { hold: [duck, back, right], yaw: -130.00122, until: wallbug }
expect:
  # The amount is the speed into the wall. With none, only rounding can take a move across it.
  - { at: last contact, amount: 0 ± 0.0001 }
  # A move that starts in solid has no normal, and jams as `jam.solid`.
  - { at: last contact, vector: [-0.64 ± 0.01, -0.77 ± 0.01, 0], never: jam.solid }
