title: Going back to a checkpoint gives the air jump back
ruleset: [vq3, cpm, goldsrc-kz, half-life]
mods: [air-jump, checkpoints]
cvars: { sv_airjumps: 1, sv_checkpoints: 1 }
start: { origin: [0, 0, 500], velocity: [100, 0, 0] }
input:
  - { command: saveloc }
  - { hold: [jump] }
  - { ticks: 20 }
  - { command: loadloc 1 }
  - { hold: [jump] }
expect:
  - { at: teleport - 1, air_jumps_used: 1 }
  - { at: teleport, air_jumps_used: 0, vector: [0, 0, 500], vx: 100 }
  - { count: { air_jump: 2 }, never: [land] }
