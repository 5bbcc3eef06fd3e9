title: Flag 256 keeps the view, so the button ahead of it is the one that is used on arrival
ruleset: goldsrc-kz
mods: [regamedll]
world:
  objects:
    - { class: trigger_teleport, box: [[-64, -64, 0], [64, 64, 99]], target: out, spawnflags: 256 }
    - { class: info_teleport_destination, targetname: out, origin: [-500, 0, 0], angle: 180 }
    - { class: func_button, box: [[-460, -8, 45], [-452, 8, 61]], spawnflags: 1 }
    - { class: func_button, box: [[-548, -8, 45], [-540, 8, 61]], spawnflags: 1 }
input: [{ hold: [use] }]
expect: [{ count: { teleport: 1, button: 1 } }, { at: button, amount: 2 }]
