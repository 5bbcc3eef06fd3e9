title: Holding jump makes no air jump, and pressing it again does
ruleset: [vq3, cpm, goldsrc-kz]
mods: [air-jump]
cvars: { sv_airjumps: 2 }
input:
  - { ticks: 30, hold: [jump] }
  - { ticks: 1 }
  - { ticks: 30, hold: [jump] }
expect:
  - { ticks: { air_jump: [32] } }
