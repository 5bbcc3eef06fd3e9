title: A higher quad factor pushes no harder up close, but does from further away
ruleset: vq3
claims: [q3.quad.higher-factor]
table:
  - { factor: 3, wall: 17, push: 1000 }
  - { factor: 5, wall: 17, push: 1000 }
  - { factor: 3, wall: 77, push: 750 } # half the radius away
  - { factor: 5, wall: 77, push: 1000 }
cvars: { g_quadfactor: $factor }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[$wall, -256, 0], [200, 256, 256]]
start: { weapon: rocket, god: true, powerups: { quad: 30000 } }
input:
  - { hold: [attack], until: explosion }
expect:
  - { at: knockback, amount: { about: $push, within: 0.001 } }
