title: The mod that is listed first gets the press, so a wall jump spends no air jump
ruleset: [vq3, cpm, goldsrc-kz]
mods: [wall-jump, air-jump, auto-hop, crouch-slide]
cvars: { sv_walljump: 1, sv_airjumps: 1, sv_autohop: 1, sv_crouchslide: 1 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[20, -512, 0], [128, 512, 1024]]
input:
  - repeat: 3
    steps:
      - { hold: [jump] }
      - { ticks: 9 }
  - { hold: [jump], until: land }
  - { hold: [jump] }
  - { hold: [duck], until: land }
expect:
  - { ticks: { wall_jump: [11], air_jump: [21] } }
  - { at: wall_jump, air_jumps_used: 0 }
  - { count: { jump: 4, crouch_slide: 1 } }
