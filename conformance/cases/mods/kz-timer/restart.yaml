title: A stop needs a start, and a start begins again even while its button is in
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
  - { hold: [use], yaw: 180 }
  - { ticks: 9 }
  - { hold: [use], yaw: 0 }
  - { ticks: 9 }
  - { hold: [use] }
  - { ticks: 29 }
  - { hold: [use], yaw: 180 }
expect:
  - { ticks: { timer_start: [11, 21], timer_finish: [51] } }
  - { at: timer_finish, kz_time_ms: 300 }
