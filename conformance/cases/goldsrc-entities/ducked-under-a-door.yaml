# The door stops 49 above the floor. A ducked player is 36 tall, but counts as 50 between commands.
title: Ducking does not fit under a mover in Counter-Strike, but does in Half-Life
ruleset: [goldsrc-kz, half-life]
world:
  objects:
    - { class: func_door, box: [[-64, -64, 100], [64, 64, 152]], angle: -2, lip: 1, dmg: 5, wait: 9, targetname: press }
    - { class: trigger_once, box: [[-64, -64, 0], [64, 64, 8]], target: press }
start: { origin: [0, 0, 18.03125], ducked: true }
input: [{ ticks: 55, hold: [duck] }]
expect:
  - { happens: blocked, health: 95, only: goldsrc-kz }
  - { never: [blocked], health: 100, m1_z: -51 ± 0.001, only: half-life }
