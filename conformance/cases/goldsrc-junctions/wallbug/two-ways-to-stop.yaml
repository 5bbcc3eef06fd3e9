title: A WallBug loses its speed to four fruitless tries, or to the crease of the wall with itself
ruleset: goldsrc-kz
claims: [gs.wallbug.zeroed]
table:
  - { yaw: 106, contacts: 4, creases: 0 }
  - { yaw: 112, contacts: 2, creases: 1 }
world: { map: kz_lab }
start: { origin: [3433, 3505, 1200] }
input:
  - { hold: [right], yaw: $yaw, until: wallbug }
expect:
  - { at: wallbug, count: { contact: $contacts, crease: $creases }, velocity: [0, 0, -4] }
