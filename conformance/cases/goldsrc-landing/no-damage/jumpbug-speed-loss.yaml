title: The faster the fall, the more horizontal speed a JumpBug loses
ruleset: goldsrc-kz
claims: [gs.jumpbug.speed-loss]
# Above 300 u/s in all three axes together, a jump scales the speed by 240 over that figure.
table:  # gravity adds 4 u/s before the jump
  - { vz: -196, speed: 99.8 }
  - { vz: -396, speed: 58.1 ± 0.05 }
  - { vz: -692, speed: 34.1 ± 0.05 }
start: { origin: [0, 0, 37], velocity: [99.8, 0, $vz], ducked: true }
input:
  - { hold: [jump] }
expect:
  - { at: jumpbug, speed: $speed }
