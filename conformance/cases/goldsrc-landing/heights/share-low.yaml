title: Low heights all allow a JumpBug, and the first that does not is 28
ruleset: goldsrc-kz
claims: [gs.share.low]
table:
  - { height: 2, jumpbugs: 1 }
  - { height: 10, jumpbugs: 1 }
  - { height: 18, jumpbugs: 1 }
  - { height: 24, jumpbugs: 1 }
  - { height: 25, jumpbugs: 1 }
  - { height: 26, jumpbugs: 1 }
  - { height: 27, jumpbugs: 1 }
  - { height: 28, jumpbugs: 0 }
world:
  brushes:
    # With this floor, a standing player rests at z 0, so z is the height.
    - box: [[-512, -512, -64], [512, 512, -36.03125]]
start: { origin: [0, 0, $height], velocity: [0, 0, -4], god: true }  # just off a ledge
input:
  - { hold: [duck], until: { z: { below: 1.96875 } } }
  - { hold: [jump] }
expect:
  - { count: { jumpbug: $jumpbugs } }
