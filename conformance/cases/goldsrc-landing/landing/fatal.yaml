title: A fall of 602 units leaves 2 health, and one of 603 kills
ruleset: goldsrc-kz
claims: [gs.damage.fatal]
table:
  - { floor: -602, fall_speed: 972, health: 2, deaths: 0 }
  - { floor: -603, fall_speed: 980, health: 0, deaths: 1 }
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]  # the ledge
    - box: [[-512, -512, -1024], [512, 512, $floor]]
input:
  - { hold: [forward], until: land }
expect:
  - { at: land, amount: $fall_speed, health: $health, count: { death: $deaths } }
