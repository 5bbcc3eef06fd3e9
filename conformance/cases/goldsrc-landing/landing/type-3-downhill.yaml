title: Type 3 leaves the ground again at 204 u/s down a 45° slope, or 355 u/s down 30°
ruleset: goldsrc-kz
claims: [gs.landing.type3-air]
table:
  - { top: 1000, z: 157, vx: 204 }  # 45°
  - { top: 577.35, z: 108, vx: 355 }  # 30°
world:
  brushes:
    - { box: [[0, -256, 0], [1000, 256, $top]], rises: -x }
start: { origin: [900, 0, $z], velocity: [$vx, 0, -400] }  # two ticks above the slope
input:
  - { until: land }
  - { ticks: 1 }
expect:
  - { at: type3_landing + 1, on_ground: false }
