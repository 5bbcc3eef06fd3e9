title: A ducked player slides along this right-angled junction with no loss of speed
ruleset: goldsrc-kz
claims: [gs.junction.duck-slide, gs.junction.right-angle]
world: { map: kz_lab, entities: [] }
start: { origin: [-2520, -2301, 150], velocity: [300, 0, 0], ducked: true }
input:
  - { ticks: 130, hold: [duck] }
expect:
  - { from: 1, on_ground: false, vx: 300, never: junction_braking }
  - { at: end, count: { contact: 2 } }  # touching both faces
