title: A checkpoint too many takes the place of the oldest
ruleset: [vq3, goldsrc-kz]
mods: [checkpoints]
cvars: { sv_checkpoints: 2 }
start:
  origin: [300, 0, 500]
  variables:
    saved_origins: [[100, 0, 500], [200, 0, 500]]
    saved_velocities: [[0, 0, 0], [0, 50, 0]]
    saved_ducked: [false, false]
input:
  - { command: saveloc }
  - { command: loadloc 3 }
  - { command: loadloc 1 }
expect:
  - { at: checkpoint_saved, event.number: 2, event.place_x: 300, saved_origins: 2 }
  - { at: checkpoint_missing, event.number: 3, x: 300 }
  - { at: teleport, x: 200, vy: 50 }
