title: Flags 512 and 1024 turn the level speed to the destination's yaw
ruleset: goldsrc-kz
mods: [regamedll]
cvars: { sv_gravity: 0 }
world:
  objects:
    - { class: trigger_teleport, box: [[-64, -64, 200], [64, 64, 400]], target: out, spawnflags: 1536 }
    - { class: info_teleport_destination, targetname: out, origin: [-500, 0, 100], angle: 90 }
start: { origin: [0, 0, 300], velocity: [300, -400, 50] }
input: [{ ticks: 1 }]
expect: [{ at: teleport, origin: [-500, 0, 137], velocity: [0 ± 0.001, 500, 50] }]
