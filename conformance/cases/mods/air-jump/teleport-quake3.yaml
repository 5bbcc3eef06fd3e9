title: A teleport gives the air jump back
ruleset: [vq3, cpm]
mods: [air-jump]
cvars: { sv_airjumps: 1 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
  objects:
    - { class: trigger_teleport, box: [[64, -32, 0], [96, 32, 512]], target: exit }
    - { class: misc_teleporter_dest, targetname: exit, origin: [-500, 0, 400] }
start: { origin: [0, 0, 200], velocity: [250, 0, 0] }
input:
  - { hold: [jump] }
  - { until: teleport }
  - { hold: [jump] }
expect:
  - { at: teleport - 1, air_jumps_used: 1 }
  - { at: teleport, air_jumps_used: 0 }
  - { count: { air_jump: 2 }, never: [land] }
