title: A fall of 163 units is free, and one of 164 costs the first point of health
ruleset: goldsrc-kz
claims: [gs.damage.starts]
table:
  - { floor: -163, fall_speed: 500, health: 100 }
  - { floor: -164, fall_speed: 508, health: 99 }
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]  # the ledge
    - box: [[-512, -512, -1024], [512, 512, $floor]]
input:
  - { hold: [forward], until: land }
expect:
  - { at: land, amount: $fall_speed, health: $health }
