title: A CPM player who is stuck in a solid loses all velocity
ruleset: [vq3, cpm]
claims: [cpm.base.stuck]
world:
  brushes:
    - box: [[-64, -64, -64], [64, 64, 256]]
start: { velocity: [100, 50, 0], stuck: true }
input:
  - { ticks: 5 }
expect:
  - { only: cpm, from: 1, velocity: [0, 0, 0] }
  - { only: vq3, from: 1, velocity: [100, 50, 0] }
