title: "From 2510 up, the pairs of heights that allow a JumpBug stay 20 apart: one height in ten"
ruleset: goldsrc-kz
claims: [gs.share.terminal]
table:
  - { height: 2510, jumpbugs: 1 }
  - { height: 2511, jumpbugs: 1 }
  - { height: 2512, jumpbugs: 0 }
  - { height: 2529, jumpbugs: 0 }
  - { height: 2530, jumpbugs: 1 }
  - { height: 2990, jumpbugs: 1 }
  - { height: 2991, jumpbugs: 1 }
  - { height: 2992, jumpbugs: 0 }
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
