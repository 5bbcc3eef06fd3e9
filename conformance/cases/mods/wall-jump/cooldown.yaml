title: In a narrow shaft, however often jump is pressed, wall jumps come 500 ms apart, each off the nearer wall
ruleset: [vq3, cpm, goldsrc-kz]
mods: [wall-jump]
cvars: { sv_walljump: 1 }
world:
  brushes:
    - box: [[20, -512, 0], [128, 512, 1024]]
    - box: [[-128, -512, 0], [-20, 512, 1024]]
start: { origin: [0, 0, 500] }
input:
  - repeat: 36
    steps:
      - { hold: [jump] }
      - { ticks: 1 }
expect:
  - { at: wall_jump, wall_jump_ms: 500 }
  - { at: wall_jump 2, vector: [1, 0, 0] }
  # Jump is pressed on odd ticks. 500 ms are 63 ticks of 8 ms, or 50 of 10.
  - { only: vq3, ticks: { wall_jump: [1, 65] } }
  - { only: cpm, ticks: { wall_jump: [1, 65] } }
  - { only: goldsrc-kz, ticks: { wall_jump: [1, 51] } }
