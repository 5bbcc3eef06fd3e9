title: Standing, the same junction is ground, and friction stops the player
ruleset: goldsrc-kz
claims: [gs.junction.duck-slide, gs.junction.hulls]
world: { map: kz_lab, entities: [] }
start: { origin: [-2520, -2301, 150], velocity: [300, 0, 0] }
input:
  - { ticks: 130 }
expect:
  - { from: land, on_ground: true }
  - { speed: 0, never: junction_braking }
