title: Water slows a CPM player half as much
ruleset: [vq3, cpm]
claims: [cpm.water.friction]
world:
  brushes:
    - { box: [[-1024, -1024, 0], [1024, 1024, 1024]], contents: water }
start: { origin: [0, 0, 500], velocity: [1000, 0, 0] }
input:
  - { ticks: 1 }
expect:
  # Fully under water, a VQ3 tick takes 3 × 0.008 of the speed.
  - { only: vq3, change: { vx: -24 } }
  - { only: cpm, change: { vx: -12 } }
