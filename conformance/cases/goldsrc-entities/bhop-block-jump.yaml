title: Jumping straight off a bhop block escapes the teleporter, and the block still sinks
ruleset: goldsrc-kz
world:
  objects:
    - { class: func_door, box: [[-32, -32, 0], [32, 32, 16]], angle: -2, speed: 25, wait: 1 }
    - { class: trigger_teleport, box: [[-256, -256, 0], [256, 256, 10]], target: back }
    - { class: info_teleport_destination, targetname: back, origin: [-1000, 0, 8] }
start: { origin: [0, 0, 70] }
input:
  - { until: land }
  - { hold: [jump] }
  - { ticks: 38 }
expect:
  - { never: [teleport], count: { jump: 1 }, m1_z: -10 ± 0.001 }  # 40 frames at 25 units a second
