title: A player who rises faster than 180 u/s is airborne even with the floor in reach
ruleset: goldsrc-kz
claims: [gs.ground.probe]
table:  # gravity takes 4 u/s before the move
  - { vz: 184, on_ground: true }
  - { vz: 185, on_ground: false }
start: { velocity: [0, 0, $vz] }
input:
  - { ticks: 1 }
expect:
  - { z: { below: 38 }, on_ground: $on_ground }
