title: Standing up just above a floor finds it at once, before the move
ruleset: goldsrc-kz
claims: [gs.ground.after-unduck]
start: { origin: [0, 0, 141] }
input:
  - { hold: [duck], until: { z: { below: 38 } } }
  - { hold: [] }
expect:
  - { at: stand_up - 1, on_ground: false }
  - { at: stand_up, happens: land.stand_up, z: 36.03125, never: contact }
