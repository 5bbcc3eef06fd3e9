title: A plasma shot at a wall, shortly before a landing, gives a groundboost
ruleset: vq3
table:
  - { wait: 38 }
world:
  brushes:
    - box: [[-2048, -2048, -64], [2048, 2048, 0]]
    - box: [[16, -2048, 0], [128, 2048, 512]]
start: { origin: [0, 0, 100], velocity: [0, 320, -100], weapon: plasma }
input:
  - { ticks: $wait }
  - { hold: [attack] }
  - { ticks: 45 }
expect:
  - { at: land, happens: groundboost }
