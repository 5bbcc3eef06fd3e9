title: A JumpBug needs the origin between 36 and 38 units above the floor
ruleset: goldsrc-kz
claims: [gs.jumpbug.window]
table:
  - { z: 35.99, jumpbugs: 0 }  # no room to stand up
  - { z: 36.01, jumpbugs: 1 }
  - { z: 37.99, jumpbugs: 1 }
  - { z: 38.01, jumpbugs: 0 }  # the floor is out of reach
start: { origin: [0, 0, $z], velocity: [0, 0, -700], ducked: true }
input:
  - { hold: [jump] }
expect:
  - { count: { jumpbug: $jumpbugs } }
