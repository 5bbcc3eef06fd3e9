title: Ankle-deep water holds a CPM player to 276 ups, and a VQ3 player to 267
ruleset: [vq3, cpm]
claims: [cpm.water.wade]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - { box: [[-1024, -1024, 0], [1024, 1024, 12]], contents: water }
input:
  - { ticks: 60, hold: [forward] }
expect:
  # 320 x (1 - (1 - factor) / 3), where the factor is 0.585 in CPM and 0.5 in VQ3.
  - { only: cpm, water_level: 1, top_speed: 276 }
  - { only: vq3, water_level: 1, top_speed: 267 }
