title: The ground is looked for again after the move, so a ledge is left on the tick that passes its edge
ruleset: goldsrc-kz
claims: [gs.ground.when]
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]  # a ledge over nothing
start: { origin: [15, 0, 36.03125], velocity: [250, 0, 0] }  # the last foothold is at x 16
input:
  - { hold: [forward] }
expect:
  - { x: { above: 16 }, on_ground: false, happens: leave_ground.after_move }
