title: Of the heights around 300, those that allow a JumpBug are those that land as type 1
ruleset: goldsrc-kz
claims: [gs.jumpbug.needs-type1]
# The case heights/share-between tries a JumpBug from the same four heights.
table:
  - { floor: -300, landing: type1_landing }
  - { floor: -301, landing: type1_landing }
  - { floor: -302, landing: type2_landing }
  - { floor: -306, landing: type2_landing }
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]  # the ledge
    - box: [[-512, -512, -1024], [512, 512, $floor]]
input:
  - { hold: [forward], until: land }
expect:
  - { happens: $landing }
