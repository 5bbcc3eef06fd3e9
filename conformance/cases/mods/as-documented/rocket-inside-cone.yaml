title: A level rocket is inside the cone, and keeps CPM's boost
ruleset: [vq3, cpm]
mods: [as-documented]
cvars: { doc_rocket_cone: 1 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[16, -1024, 0], [128, 1024, 256]]
start: { weapon: rocket }
input:
  - { hold: [attack] }
expect:
  - { only: vq3, vx: -496 ± 1 }
  - { only: cpm, vx: -595 ± 1 }
