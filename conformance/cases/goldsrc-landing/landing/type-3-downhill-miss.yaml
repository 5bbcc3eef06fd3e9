title: Type 3 stays on the ground when it is any slower, or uphill
ruleset: goldsrc-kz
claims: [gs.landing.type3-air]
table:
  - { top: 1000, z: 157, vx: 203 }  # 45°
  - { top: 1000, z: 159, vx: 100 }
  - { top: 1000, z: 167, vx: -300 }
  - { top: 577.35, z: 108, vx: 354 }  # 30°
world:
  brushes:
    - { box: [[0, -256, 0], [1000, 256, $top]], rises: -x }
start: { origin: [900, 0, $z], velocity: [$vx, 0, -400] }  # two ticks above the slope
input:
  - { until: land }
  - { ticks: 5 }
expect:
  - { from: type3_landing, on_ground: true }
