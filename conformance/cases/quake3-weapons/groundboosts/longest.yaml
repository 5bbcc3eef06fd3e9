title: Neither a teleporter nor the strongest blast keeps the knockback flag for 250 ms
ruleset: vq3
claims: [q3.groundboost.longest]
table:
  - { key: back, event: teleport, ms: 160 }
  - { key: attack, event: knockback, ms: 200 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[16, -1024, 0], [128, 1024, 256]]
  objects:
    - { class: trigger_teleport, box: [[-400, -32, 0], [-384, 32, 96]], target: exit }
    - { class: misc_teleporter_dest, targetname: exit, origin: [-500, 300, 24], angle: 90 }
start: { weapon: rocket, god: true, powerups: { quad: 30000 } }
input:
  - { hold: [$key], until: $event }
  - { ticks: 25 }
expect:
  - { at: $event, timer_ms: $ms, knockback_flag: true }
  - { knockback_flag: false }
