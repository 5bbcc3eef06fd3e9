title: A JumpBug after a jump on the spot works with ticks of 4, 8 and 9 ms, and not of 11 or 12
ruleset: goldsrc-kz
claims: [gs.height.jump-on-spot, gs.fps.heights]
table:
  - { msec: 4, jumpbugs: 1 }
  - { msec: 8, jumpbugs: 1 }
  - { msec: 9, jumpbugs: 1 }
  - { msec: 11, jumpbugs: 0 }
  - { msec: 12, jumpbugs: 0 }
input:
  - { msec: $msec, hold: [jump] }
  - { hold: [duck], until: { z: { below: 38 }, vz: { below: 0 } } }
  - { hold: [jump] }
expect:
  - { count: { jumpbug: $jumpbugs } }
