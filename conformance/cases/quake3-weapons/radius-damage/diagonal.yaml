title: A blast is measured to a player's nearest point, and pushes toward one above the origin
ruleset: vq3
claims: [q3.splash.distance, q3.splash.direction]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[70, -256, 0], [200, 256, 256]]
start: { origin: [0.6, 0.3, 24.125], weapon: rocket }
input:
  - { hold: [attack], pitch: -30, yaw: 40, until: explosion }
expect:
  - { at: explosion, vector: [69, 58, 101] }
  # The corner (16, 16, 57) is 80.7 away, which leaves 32 points.
  - { at: knockback, amount: 160 ± 0.001 }
  # From the blast toward (0.6, 0.3, 24.125 + 24).
  - { velocity: [-105.29 ± 0.01, -88.82 ± 0.01, -81.39 ± 0.01] }
