title: Around 102, two heights in four allow a JumpBug
ruleset: goldsrc-kz
claims: [gs.share.102, gs.share.formula]
table:
  - { height: 98, jumpbugs: 1 }
  - { height: 99, jumpbugs: 1 }
  - { height: 100, jumpbugs: 0 }
  - { height: 101, jumpbugs: 0 }
  - { height: 102, jumpbugs: 1 }
  - { height: 103, jumpbugs: 1 }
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
