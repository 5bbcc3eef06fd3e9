title: A platform lifts whoever stands on it without giving any velocity, and stays up under them
ruleset: [vq3, cpm]
# It starts 100 below where it is drawn, reacts after 50 ms and rises at 200 a second, so it is up
# 550 ms after the first tick. Left alone, it would go down a second later.
world:
  objects:
    - { class: func_plat, box: [[-64, -64, 100], [64, 64, 108]], height: 100 }
start: { origin: [0, 0, 32.125] }
input:
  - { ticks: 300 }
expect:
  - { on_ground: true, count: { mover: 1 }, never: [leave_ground] }
  - { from: 1, vz: 0 }
  - { at: 7, m1_z: -100 }
  - { at: 26, m1_z: -70 ± 0.001, z: 62.125 ± 0.001 }
  - { from: 70, m1_z: 0, z: 132.125 ± 0.001 }
