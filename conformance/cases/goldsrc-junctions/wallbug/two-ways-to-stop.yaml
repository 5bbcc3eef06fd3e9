title: A WallBug loses its speed to four fruitless tries, or to the crease of the wall with itself
ruleset: goldsrc-kz
claims: [gs.wallbug.zeroed]
table:
  - { yaw: 106, contacts: 4, creases: 0 }
  - { yaw: 112, contacts: 2, creases: 1 }
world: { map: kz_lab, entities: [] }
start: { origin: [3433, 3505, 1200] }
input:
  - { hold: [right], yaw: $yaw, until: wallbug }
expect:
  # A slide has four tries, so four hits that gain nothing are 4 contacts. If the clipped velocity
  # rounds to just inside the wall, the second hit makes a crease of the wall with itself, which has
  # no direction: 2 contacts. Which yaw goes which way was worked out apart from strafekit, in f32 on
  # the map's hull. Half a tick of gravity, 800 x 0.005, is left, as in the recording tricks/wallbug.
  - { at: wallbug, count: { contact: $contacts, crease: $creases }, velocity: [0, 0, -4] }
