title: A player who saved under a low ceiling comes back ducked, and can move
ruleset: [vq3, goldsrc-kz]
mods: [checkpoints]
cvars: { sv_checkpoints: 1 }
world:
  brushes:
    - box: [[-512, -512, -64], [512, 512, 0]]
    - box: [[-32, -64, 44], [32, 64, 64]]
start: { ducked: true }
input:
  - { command: saveloc, hold: [duck] }
  - { hold: [forward], until: stand_up }
  - { command: loadloc 1 }
  - { ticks: 20, hold: [forward] }
expect:
  - { at: teleport - 1, ducked: false }
  - { at: teleport, x: 0 }
  - { from: teleport, ducked: true }
  - { x: { above: 2 } }
