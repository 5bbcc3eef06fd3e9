title: One frame runs the move, the shot, the flight, the blast and the damage, in that order
ruleset: vq3
claims: [q3.frame.call-chain]
start: { weapon: rocket }
input:
  - { hold: [jump, attack], pitch: 87 }
expect:
  # The jump has lifted the muzzle from z 36.
  - { at: shot, vector: [0, 0, 38] }
  - { at: explosion, vector: [1, 0, 1] }
  # The move ends at 264 ups. The push comes on top, too late to be rounded or to move the player.
  - { vz: 763.9 ± 0.01, z: 26.259 ± 0.001, health: 50 }
