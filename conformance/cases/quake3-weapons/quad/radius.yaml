title: Quad does not make a blast reach further
ruleset: vq3
claims: [q3.quad.radius]
table:
  - { wall: 136, hits: 1 } # 119 away
  - { wall: 137, hits: 0 } # 120 away
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[$wall, -256, 0], [200, 256, 256]]
start: { weapon: rocket, powerups: { quad: 30000 } }
input:
  - { hold: [attack], until: explosion }
expect:
  - { count: { damage: $hits, knockback: $hits } }
