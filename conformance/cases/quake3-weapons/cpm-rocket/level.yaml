title: In CPM a player's own rocket pushes 1.2 times as hard sideways
ruleset: [vq3, cpm]
claims: [cpm.rocket.factor]
world:
  brushes:
    - box: [[64, -256, 0], [128, 256, 256]]
start: { origin: [48.875, 0, 100], weapon: rocket }
input:
  - { hold: [attack] }
expect:
  - { only: vq3, at: knockback, vx: -498.7 ± 0.05 }
  - { only: cpm, at: knockback, vx: -598.4 ± 0.05 }
