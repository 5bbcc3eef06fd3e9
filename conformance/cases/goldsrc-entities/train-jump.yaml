# The 16 opening frames take the train 1200 units, so it is under the player on tick 1.
title: A jump from a train takes its speed along in Counter-Strike, but not in Half-Life
ruleset: [goldsrc-kz, half-life]
world:
  objects:
    - { class: func_train, box: [[-64, -64, -8], [64, 64, 8]], target: first, speed: 100 }
    - { class: path_corner, targetname: first, target: last, origin: [-1200, 0, 92] }
    - { class: path_corner, targetname: last, origin: [2000, 0, 92] }
start: { origin: [0, 0, 136.03125] }
input:
  - { ticks: 10 }
  - { hold: [jump] }
expect:
  - { at: 10, x: 10 ± 0.001, vx: 0 }
  - { at: jump, vx: 100, only: goldsrc-kz }
  - { at: jump, vx: 0, only: half-life }
