title: In a junction narrower than 90°, each tick keeps the squared sine of its angle of the speed
ruleset: goldsrc-kz
claims: [gs.junction.planes, gs.junction.acute, gs.junction.crease, gs.junction.braking]
table:
  - { y: -2301, kept: 0.75 ± 0.0001, first: 225 ± 0.02, second: 168.75 ± 0.02 }  # 60°
  - { y: -2813, kept: 0.9699 ± 0.0001, first: 290.97 ± 0.02, second: 282.21 ± 0.03 }  # 80°
world: { map: kz_lab, entities: [] }
start: { origin: [-3800, $y, 150], velocity: [300, 0, 0] }
input:
  - { until: junction_braking }
  - { ticks: 1 }
expect:
  - { at: crease, amount: $kept, vx: $first, vy: 0 }  # a true projection would keep all 300
  - { at: crease + 1, vx: $second, vy: 0 }
