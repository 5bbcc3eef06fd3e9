title: A rocket angled into the ceiling pushes a ducked player up
ruleset: vq3
claims: [q3.ceiling.upward, q3.ceiling.angled]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 41], [256, 256, 105]]
# The fraction of x tilts the push a little. This is where it was measured.
start: { origin: [39.0624, 0, 24.125], ducked: true, weapon: rocket }
input:
  - { hold: [duck, attack], pitch: -10, until: explosion }
expect:
  # The blast is 16 above the origin, and the push aims at a point 24 above it.
  - { at: explosion, vector_z: 40 }
  - { at: knockback, velocity: [-428.43 ± 0.01, 0, 120.29 ± 0.01], happens: ceiling_bug }
