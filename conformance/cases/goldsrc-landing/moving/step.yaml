title: A stair of up to sv_stepsize, 18 by default, is climbed within one tick
ruleset: goldsrc-kz
claims: [gs.walk.step, gs.walk.step-height]
table:
  - { stair: 16, stepsize: 18 }
  - { stair: 18, stepsize: 18 }
  - { stair: 30, stepsize: 30 }
cvars: { sv_stepsize: $stepsize }
world:
  brushes:
    - box: [[-512, -512, -64], [512, 512, 0]]
    - box: [[128, -512, 0], [512, 512, $stair]]
input:
  - { ticks: 80, hold: [forward] }
expect:
  - { at: step, change: { z: $stair }, speed: 250 }
  - { from: 1, on_ground: true }
