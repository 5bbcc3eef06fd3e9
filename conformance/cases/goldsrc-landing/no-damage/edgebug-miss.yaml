title: A unit farther from the edge, the same fall is a hard type 2 landing
ruleset: goldsrc-kz
claims: [gs.edgebug.works, gs.edgebug.type2, gs.damage.end-of-tick]
world:
  brushes:
    - box: [[-512, -64, -64], [0, 64, 0]]  # a player's centre can go 16 past its edge
start: { origin: [-236.75, 0, 439], velocity: [250, 0, 0] }
input:
  - { until: contact }
expect:
  - { happens: type2_landing, never: edgebug, health: 38 }
