title: Around 164, two heights in five allow a JumpBug
ruleset: goldsrc-kz
claims: [gs.share.164, gs.share.formula]
table:  # the formula gives 39.3%
  - { height: 162, jumpbugs: 1 }
  - { height: 163, jumpbugs: 1 }
  - { height: 164, jumpbugs: 0 }
  - { height: 165, jumpbugs: 0 }
  - { height: 166, jumpbugs: 0 }
  - { height: 167, jumpbugs: 1 }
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
