title: The ground test reaches 2 units below the feet
ruleset: goldsrc-kz
claims: [gs.ground.probe]
table:
  - { z: 37.99, on_ground: true }  # the feet are 36 below the origin
  - { z: 38.05, on_ground: false }  # 38.01 after a tick of falling
start: { origin: [0, 0, $z] }
input:
  - { ticks: 1 }
expect:
  - { on_ground: $on_ground }
