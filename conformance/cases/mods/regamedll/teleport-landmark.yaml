title: A teleporter with a landmark keeps the player's offset from it, and does not raise the player
ruleset: goldsrc-kz
mods: [regamedll]
cvars: { sv_gravity: 0 }
world:
  objects:
    - { class: trigger_teleport, box: [[-64, -64, 200], [64, 64, 400]], target: out, landmark: here }
    - { class: info_target, targetname: here, origin: [10, 20, 250] }
    - { class: info_teleport_destination, targetname: out, origin: [-500, 0, 100] }
start: { origin: [0, 0, 300] }
input: [{ ticks: 1 }]
expect: [{ at: teleport, origin: [-510, -20, 150] }]
