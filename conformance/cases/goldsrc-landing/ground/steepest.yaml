title: A slope of 45.567° is ground, and one of 45.579° is a slide
ruleset: goldsrc-kz
claims: [gs.ground.threshold]
table:
  - { top: 1019.99, on_ground: true }  # 45.567°
  - { top: 1020.42, on_ground: false }  # 45.579°
world:
  brushes:
    - { box: [[0, -256, 0], [1000, 256, $top]], rises: -x }
start: { origin: [900, 0, 155] }  # less than a unit above it
input:
  - { ticks: 20 }
expect:
  - { from: 1, on_ground: $on_ground }
