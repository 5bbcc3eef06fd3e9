# The plat is drawn at its top, and starts 100 below. It rises when the player is in its trigger.
title: A rider moves with a plat, and gains no velocity from it
ruleset: goldsrc-kz
world:
  objects:
    - { class: func_plat, box: [[-64, -64, 100], [64, 64, 116]], height: 100, speed: 200 }
start: { origin: [0, 0, 52.03125] }
input: [{ ticks: 60 }]
expect:
  - { from: 1, on_ground: true, ground: 1, velocity: [0, 0, 0] }
  - { at: 25, m1_z: -50 ± 0.001, z: 102.03125 ± 0.001 }
  - { at: end, m1_z: 0, z: 152.03125 ± 0.001 }
