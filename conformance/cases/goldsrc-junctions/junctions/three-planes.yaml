title: Three planes met together stop the player
ruleset: goldsrc-kz
claims: [gs.junction.planes]
world: { map: kz_rocks, entities: [] }
start: { origin: [-38, -169, 420] }  # it ends in a pocket between a slope, a slide and a wall
input:
  - { until: jam }
expect:
  - { at: jam.corner, count: { contact: 3 }, velocity: [0, 0, -4] }
