title: A JumpBug is possible when a whole number of ticks ends less than 2 units short of the height
ruleset: goldsrc-kz
claims: [gs.fall.test]
table:
  - { height: 98, jumpbugs: 1 }  # 49 ticks fall exactly 98, and that counts
  - { height: 99, jumpbugs: 1 }
  - { height: 100, jumpbugs: 0 }
  - { height: 2510, jumpbugs: 1 }  # 250 ticks
  - { height: 2750, jumpbugs: 1 }  # 262 ticks at the speed limit; the formula says no
  - { height: 2757, jumpbugs: 0 }  # the formula's 262 ticks fall 2756.24, and it says yes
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
