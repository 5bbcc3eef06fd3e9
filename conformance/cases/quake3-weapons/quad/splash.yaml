title: Quad triples a rocket's splash damage
ruleset: vq3
claims: [q3.quad.factor, q3.quad.damage]
# A player loses half of their own blast.
table:
  - { quad: 0, health: -50 }
  - { quad: 30000, health: -150 }
start: { weapon: rocket, health: 200, powerups: { quad: $quad } }
input:
  - { hold: [attack], pitch: 87 }
expect:
  - { change: { health: $health } }
