title: The pairs of heights that allow a JumpBug are 7 apart at 300, and 16 apart at 1500
ruleset: goldsrc-kz
claims: [gs.share.formula, gs.jumpbug.needs-type1]
table:  # 2 in 7 is 28.6% and 2 in 16 is 12.5%; the formula gives 29.0% and 12.9%
  - { height: 300, jumpbugs: 1 }
  - { height: 301, jumpbugs: 1 }
  - { height: 302, jumpbugs: 0 }
  - { height: 306, jumpbugs: 0 }
  - { height: 307, jumpbugs: 1 }
  - { height: 1498, jumpbugs: 1 }
  - { height: 1499, jumpbugs: 1 }
  - { height: 1500, jumpbugs: 0 }
  - { height: 1513, jumpbugs: 0 }
  - { height: 1514, jumpbugs: 1 }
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
