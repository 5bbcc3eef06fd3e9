title: "Type 2: the move hits the floor, and leaves the same velocity as type 1"
ruleset: goldsrc-kz
claims: [gs.landing.type2, gs.landing.same-velocity]
start: { origin: [0, 0, 140], velocity: [200, 0, 0] }
input:
  - { until: land }
  - { ticks: 1 }
expect:
  - { at: contact, happens: type2_landing, on_ground: true, velocity: [200, 0, 0] }
  - { at: contact + 1, velocity: [192, 0, 0] }
