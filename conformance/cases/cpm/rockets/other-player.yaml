title: One blast between two players has the factor for the shooter only
ruleset: cpm
claims: [cpm.rocket.self-only]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[64, -256, 0], [128, 256, 256]]
start:
  origin: [30, 0, 24.125]
  weapon: rocket
  targets: [{ origin: [30, 50, 24.125] }]
input:
  - { hold: [attack], yaw: 20, until: explosion }
expect:
  - { at: explosion, vector: [63, 11, 50] }
  # Both pushes are nearly level: 85 points × 5 × 1.2, and 76 points × 5.
  - { at: knockback, vector: [-483.1 ± 0.1, -161 ± 0.1, -22.9 ± 0.1] }
  - { at: t1_knockback, vector: [-245.3 ± 0.1, 289.9 ± 0.1, -13.9 ± 0.1] }
