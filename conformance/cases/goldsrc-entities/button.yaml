title: Use presses a button, whose manager opens a door half a second later
ruleset: goldsrc-kz
world:
  objects:
    - { class: func_button, box: [[40, -8, 45], [48, 8, 61]], spawnflags: 1, target: counter_start }
    - { class: multi_manager, targetname: counter_start, fires: { gate: 0.505 } }
    - { class: func_door, box: [[200, -32, 0], [208, 32, 100]], angle: -1, targetname: gate }
input:
  - { hold: [use] }
  - { ticks: 160 }
expect:
  - { ticks: { button: [1], mover: [52] } }  # the press is at the end of tick 1
  - { at: end, m2_z: 100 }
