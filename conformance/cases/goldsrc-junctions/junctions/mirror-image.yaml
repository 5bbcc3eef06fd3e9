title: Of two junctions that mirror each other, the compiler made one a slide and the other ground
ruleset: goldsrc-kz
claims: [gs.junction.tree]
table:  # each has a face of 53° and one of 37°
  - { origin: [-2520, -2301, 150], on_ground: false, speed: 300 }
  - { origin: [-3800, -3325, 150], on_ground: true, speed: 0 }
world: { map: kz_lab, entities: [] }
start: { origin: $origin, velocity: [300, 0, 0], ducked: true }
input:
  - { ticks: 130, hold: [duck] }
expect:
  - { on_ground: $on_ground, speed: $speed }
