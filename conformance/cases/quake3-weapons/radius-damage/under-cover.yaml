title: A blast that sees only a player's lower corners still hits
ruleset: vq3
claims: [q3.splash.visibility]
table:
  - { gap: 14, hits: 1 } # the lower corners are at z 13
  - { gap: 0, hits: 0 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[100, 40, $gap], [300, 44, 256]]
start:
  weapon: rocket
  targets: [{ origin: [200, 70, 24.125] }]
input:
  - { hold: [attack], pitch: 15, until: explosion }
expect:
  - { count: { t1_knockback: $hits } }
