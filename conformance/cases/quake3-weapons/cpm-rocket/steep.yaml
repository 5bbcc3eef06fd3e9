title: A steep rocket gets CPM's factor too
ruleset: [vq3, cpm]
claims: [cpm.rocket.cone]
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: 75 }
expect:
  # 500 ups from (12, 0, 1) toward (0, 0, 48.125), which is 76 degrees from level.
  - { at: explosion, vector: [12, 0, 1], vz: 484.54 ± 0.01 }
  - { only: vq3, vx: -123.38 ± 0.01 }
  - { only: cpm, vx: -148.06 ± 0.01 }
