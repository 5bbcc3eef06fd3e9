title: A CPM player swims off faster, and reaches 173 ups
ruleset: [vq3, cpm]
claims: [cpm.water.swim]
world:
  brushes:
    - { box: [[-1024, -1024, 0], [1024, 1024, 1024]], contents: water }
start: { origin: [0, 0, 500] }
input:
  - { ticks: 100, hold: [forward] }
expect:
  - { only: cpm, at: 1, speed: 7 } # 0.008 × 172.8 × 5, rounded
  - { only: vq3, at: 1, speed: 5 } # 0.008 × 160 × 4
  - { only: cpm, top_speed: 173 } # 0.54 × 320
  - { only: vq3, top_speed: 160 } # 0.5 × 320
