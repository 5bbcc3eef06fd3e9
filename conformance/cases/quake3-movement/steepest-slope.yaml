title: A slope is ground while the z of its normal is at least 0.7, which is beyond 45 degrees
ruleset: [vq3, cpm]
table:
  - { plane: [-0.7111898, 0, 0.703, 0], stands: true } # 45.3 degrees
  - { plane: [-0.7170711, 0, 0.697, 0], stands: false } # 45.8 degrees
world:
  brushes:
    - { box: [[-256, -256, -512], [256, 256, 512]], cut: [$plane] }
start: { origin: [0, 0, 42] }
input:
  - { ticks: 30 }
expect:
  - { on_ground: $stands }
