title: A player whose head is stuck in a ceiling gets free by ducking
ruleset: half-life
world:
  brushes:
    - box: [[-512, -512, -64], [512, 512, 0]]
    - box: [[-512, -512, 220], [512, 512, 256]]
start: { origin: [0, 0, 200], stuck: true }
input:
  - { ticks: 3 }
  - { hold: [duck] }
expect:
  - { at: 3, z: 200, vz: 0 }
  - { at: 4, ducked: true, vz: -8 }
