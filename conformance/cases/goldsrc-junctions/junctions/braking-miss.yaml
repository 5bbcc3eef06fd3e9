title: "A junction of 120° does not brake: downhill it gains speed like an open slide"
ruleset: goldsrc-kz
claims: [gs.junction.acute]
world: { map: kz_lab, entities: [] }
start: { origin: [300, -2813, 860] }
input:
  - { ticks: 150 }
expect:
  - { never: [crease, junction_braking] }
  - { from: 51, change: { vx: { at_least: 382, at_most: 390 } } }  # 3.82 to 3.90 a tick
