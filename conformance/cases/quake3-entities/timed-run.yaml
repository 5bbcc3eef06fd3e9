title: A run is timed from the tick of its start trigger to that of its finish
ruleset: [vq3, cpm]
# At 320 a second the player covers 2.56 a tick. The triggers are 160 and 320 beyond the first,
# which is 62.5 and 125 ticks.
cvars: { g_defrag: 1 }
world:
  objects:
    - { class: trigger_multiple, box: [[320, -64, 0], [328, 64, 128]], target: go }
    - { class: trigger_multiple, box: [[480, -64, 0], [488, 64, 128]], target: half }
    - { class: trigger_multiple, box: [[640, -64, 0], [648, 64, 128]], target: end }
    - { class: target_startTimer, targetname: go }
    - { class: target_checkpoint, targetname: half }
    - { class: target_stopTimer, targetname: end }
input:
  - { ticks: 400, hold: [forward] }
expect:
  - { at: timer_start, running: true, run_ms: 0, speed: 320 }
  - { at: timer_checkpoint, amount: 500 ± 4, checkpoints: 1 }
  - { at: timer_finish, amount: 1000 }
  - { from: timer_finish, running: false, run_ms: 1000 }
