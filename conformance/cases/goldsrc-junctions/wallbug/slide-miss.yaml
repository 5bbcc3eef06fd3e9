title: The same slide does not jam with the view a quarter degree to the left, or with no key
ruleset: goldsrc-kz
claims: [gs.wallbug.slides]
table:
  - { keys: [right] }
  - { keys: [] }
world: { map: kz_lab, entities: [] }
start: { origin: [1779, -3829, 1351] }
input:
  - { ticks: 30 }
  - { hold: $keys, yaw: 48.7 }
  - { ticks: 70 }
expect:
  - { never: [wallbug, jam] }
  - { at: end, happens: contact }
