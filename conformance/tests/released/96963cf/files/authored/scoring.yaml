title: A mod's own names are columns and events
ruleset: [vq3, cpm, goldsrc-kz]
mods: [../scripts/scoring.rhai, auto-hop]
cvars: { long_jump_least: 100 }
input:
  - { ticks: 60, hold: [forward] }
  - { hold: [jump] }
  - repeat: 2
    steps:
      - { ticks: 10, hold: [left], turn: 0.5 }
      - { ticks: 10, hold: [right], turn: -0.5 }
  - { until: finish }
expect:
  - { from: start, to: finish - 1, running: true, score: 0 }
  - { at: long_jump, amount: { above: 100 }, vector: [0, 0, 1] }
  - { score: 10, running: false, strafes: 4, takeoff_y: 0, count: { long_jump: 1, strafe: 4 } }
