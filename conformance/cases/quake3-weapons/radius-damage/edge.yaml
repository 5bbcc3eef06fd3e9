title: A blast 119 units away costs a point of health, and one at exactly 120 does nothing
ruleset: [vq3, cpm]
claims: [q3.splash.boundary, q3.splash.bounds-pad]
# The box ends at x 15, and its bounds at 16.
table:
  - { wall: 136, blast: 135, health: 99 }
  - { wall: 137, blast: 136, health: 100 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[$wall, -256, 0], [200, 256, 256]]
start: { weapon: rocket }
input:
  - { hold: [attack], until: explosion }
expect:
  - { at: explosion, vector: [$blast, 0, 50] }
  - { health: $health, never: knockback }
