title: A rocket angled into an equally close ceiling pushes a standing player down
ruleset: vq3
claims: [q3.ceiling.upward]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 57], [256, 256, 121]]
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: -10, until: explosion }
expect:
  - { at: knockback, vz: -77.27 ± 0.01 }
  - { never: ceiling_bug }
