title: A train carries its rider, and a jump keeps none of its speed
ruleset: [vq3, cpm]
# The train leaves x 0 at 100 a second when the level is 100 ms old, so it is at x 90 when the
# player comes. 125 ticks are a second.
world:
  objects:
    - { class: func_train, box: [[-256, -64, 0], [256, 64, 16]], target: near }
    - { class: path_corner, targetname: near, target: far }
    - { class: path_corner, targetname: far, target: near, origin: [2000, 0, 0] }
start: { clock: 1000, origin: [0, 0, 40.125] }
input:
  - { ticks: 125 }
  - { hold: [jump], until: land }
expect:
  - { at: 125, m1_x: 190 ± 0.001, x: 100 ± 0.001, speed: 0 }
  - { from: jump, to: land - 1, x: 100 ± 0.001 }
