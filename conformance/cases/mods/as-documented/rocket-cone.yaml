title: With the cone, a steep rocket pushes in CPM as it does in VQ3
ruleset: [vq3, cpm]
mods: [as-documented]
table:
  - { on: 1, cpm: -123.38 ± 0.01 }
  - { on: 0, cpm: -148.06 ± 0.01 }
cvars: { doc_rocket_cone: $on }
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: 75 }
expect:
  # 500 ups from the blast at (12, 0, 1) toward (0, 0, 48.125). CPM has 1.2 times the horizontal part.
  - { only: vq3, vx: -123.38 ± 0.01 }
  - { only: cpm, vx: $cpm }
