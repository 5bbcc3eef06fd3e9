# The 16 opening frames bring the train to x 0, so a player's centre leaves its front at x 80. The fall
# meets the top halfway through tick 1, in which 10 units a second cover 0.1.
title: An EdgeBug off the front of a train needs little speed, but some, and ends on the train
ruleset: goldsrc-kz
claims: [gs.edgebug.moving]
table:
  - { x: 79.91, vx: 10, on_ground: false, health: 100 }
  - { x: 79.8, vx: 10, on_ground: true, health: 80 }
  - { x: 79.99, vx: 0, on_ground: true, health: 80 }
world:
  objects:
    - { class: func_train, box: [[-64, -64, -8], [64, 64, 8]], target: first, speed: 100 }
    - { class: path_corner, targetname: first, target: last, origin: [-1200, 0, 92] }
    - { class: path_corner, targetname: last, origin: [2000, 0, 92] }
start: { origin: [$x, 0, 139], velocity: [$vx, 0, -600] }
input: [{ ticks: 5 }]
expect:
  - { at: 1, happens: contact, on_ground: $on_ground }
  - { from: 2, ground: 1, health: $health }
