title: A quad rocket adds 1000 ups and no more, on top of the speed of a jump
ruleset: vq3
claims: [q3.quad.cap]
start: { weapon: rocket, god: true, powerups: { quad: 30000 } }
input:
  - { hold: [jump, attack], pitch: 87 }
expect:
  # The jump's 270 has become 264 by the end of its tick.
  - { at: knockback, amount: 1000 ± 0.001, vz: 1264 ± 1 }
