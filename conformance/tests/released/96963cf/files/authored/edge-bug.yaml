title: "EdgeBug: the very edge of a block stops a fall, and the tick ends in the air unhurt"
ruleset: goldsrc-kz
claims: [gs.edgebug.works, gs.edgebug.type2, gs.damage.end-of-tick]
world:
  brushes:
    - box: [[-512, -64, -64], [0, 64, 0]]  # a player's centre can go 16 past its edge
start: { origin: [-235.75, 0, 439], velocity: [250, 0, 0] }
input:
  - { until: contact }
  - { ticks: 5 }
expect:
  - { at: contact - 1, vz: -800 }
  - { at: contact, vector: [0, 0, 1], happens: edgebug, vz: -4 }  # it hits the top, as in type 2
  - { from: 1, on_ground: false, health: 100 }
