title: Fired straight up, the rocket starts inside the ceiling and pushes a ducked player down
ruleset: vq3
claims: [q3.ceiling.angled]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 41], [256, 256, 105]]
# The fraction of x tilts the push a little. This is where it was measured.
start: { origin: [39.0624, 0, 24.125], ducked: true, weapon: rocket }
input:
  - { hold: [duck, attack], pitch: -87, until: explosion }
expect:
  # The blast is 25 above the origin, and the push aims at a point 24 above it.
  - { at: explosion, vector_z: 49 }
  - { at: knockback, vz: -463.82 ± 0.01 }
  - { never: ceiling_bug }
