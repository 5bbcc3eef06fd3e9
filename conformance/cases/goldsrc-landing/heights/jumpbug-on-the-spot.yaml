title: A JumpBug is possible at the end of a jump on the spot
ruleset: goldsrc-kz
claims: [gs.height.jump-on-spot]
input:
  - { hold: [jump] }
  - { ticks: 66, hold: [duck] }
  - { hold: [jump] }
expect:
  - { at: 67, z: 36.251 ± 0.001 }
  - { at: 68, happens: jumpbug }
