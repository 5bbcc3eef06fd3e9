title: A junction can be a slide in both stances, in either one, or in neither
ruleset: goldsrc-kz
claims: [gs.junction.hulls]
table:  # a slide keeps the 300 u/s, and ground stops the player
  - { origin: [-1240, -3325, 150], keys: [], speed: 300 }  # both
  - { origin: [-1240, -3325, 150], keys: [duck], speed: 300 }
  - { origin: [-2520, -2301, 150], keys: [], speed: 0 }  # ducked only
  - { origin: [-2520, -2301, 150], keys: [duck], speed: 300 }
  - { origin: [-2520, -2813, 150], keys: [], speed: 300 }  # standing only
  - { origin: [-2520, -2813, 150], keys: [duck], speed: 0 }
  - { origin: [-3800, -3325, 150], keys: [], speed: 0 }  # neither
  - { origin: [-3800, -3325, 150], keys: [duck], speed: 0 }
world: { map: kz_lab, entities: [] }
start: { origin: $origin, velocity: [300, 0, 0] }
input:
  - { ticks: 130, hold: $keys }
expect:
  - { speed: $speed }
