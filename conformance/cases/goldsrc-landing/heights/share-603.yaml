title: "Around 603, a JumpBug works from 601 and 602 and next from 611: two heights in ten"
ruleset: goldsrc-kz
claims: [gs.share.603, gs.share.formula]
table:  # the formula gives 20.4%
  - { height: 600, jumpbugs: 0 }
  - { height: 601, jumpbugs: 1 }
  - { height: 602, jumpbugs: 1 }
  - { height: 603, jumpbugs: 0 }
  - { height: 610, jumpbugs: 0 }
  - { height: 611, jumpbugs: 1 }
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
