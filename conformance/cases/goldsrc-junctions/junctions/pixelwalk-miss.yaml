title: There is no pixelwalk from a quarter unit higher, or between two world blocks
ruleset: goldsrc-kz
claims: [gs.junction.pixelwalk]
table:
  - { origin: [-3800, 1519, 228.25] }
  - { origin: [-3032, 1519, 228] }  # the compiler has merged these two blocks
world: { map: kz_lab, entities: [func_wall] }
start: { origin: $origin }
input:
  - { hold: [forward], yaw: 85, until: land }
expect:
  - { z: 36.03125 }
