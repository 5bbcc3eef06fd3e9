title: A run lasts from using the start button to using the stop button
ruleset: [goldsrc-kz, half-life]
mods: [kz-timer]
cvars: { kz_timer: 1 }
world:
  objects:
    - { class: func_button, box: [[40, -8, 50], [48, 8, 66]], spawnflags: 1, target: counter_start }
    - { class: func_button, box: [[-48, -8, 50], [-40, 8, 66]], spawnflags: 1, target: counter_off }
    - { class: info_target, targetname: counter_start }
    - { class: info_target, targetname: counter_off }
input:
  - { hold: [use] }
  - { ticks: 99 }
  - { hold: [use], yaw: 180 }
expect:
  - { ticks: { timer_start: [1], timer_finish: [101] } }
  - { at: timer_finish, amount: 1000, kz_time_ms: 1000, kz_running: false }  # 100 ticks of 10 ms
