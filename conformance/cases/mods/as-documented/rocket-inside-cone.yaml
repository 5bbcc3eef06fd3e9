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
  # 500 ups from the blast at (15, 0, 50) toward (0, 0, 48.125). CPM has 1.2 times the horizontal part.
  - { only: vq3, vx: -496 ± 1 }
  - { only: cpm, vx: -595 ± 1 }
