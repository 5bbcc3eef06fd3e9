title: Quad triples a direct hit, even if it runs out while the rocket flies
ruleset: [vq3, cpm]
claims: [q3.quad.factor, q3.quad.damage]
start:
  weapon: rocket
  powerups: { quad: 16 }
  targets: [{ origin: [200, 0, 24.125], health: 400 }]
input:
  - { hold: [attack], until: explosion }
expect:
  - { t1_health: 100 }
