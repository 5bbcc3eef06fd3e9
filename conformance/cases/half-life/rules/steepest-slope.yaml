title: A slope whose normal has a z of exactly 0.7 is too steep to stand on
ruleset: half-life
table:
  - { nz: 0.7, stands: false }
  - { nz: 0.70000005, stands: true }
world:
  brushes:
    - { box: [[-256, -256, -512], [256, 256, 512]], cut: [[-0.71414286, 0, $nz, 0]] }
start: { origin: [0, 0, 53] }
input:
  - { ticks: 1 }
expect:
  - { on_ground: $stands }
