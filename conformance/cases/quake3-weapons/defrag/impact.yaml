title: At negative coordinates DeFRaG puts a blast 1 unit higher, even away from the muzzle
ruleset: [vq3, cpm]
claims: [cpm.base.impact-snap]
# The rocket stops 0.125 short of the wall.
table:
  - { x: 100, vq3: 299, cpm: 299 }
  - { x: -500, vq3: -301, cpm: -300 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[300, -256, 0], [364, 256, 256]]
    - box: [[-300, -256, 0], [-236, 256, 256]]
start: { origin: [$x, 0, 24.125], weapon: rocket }
input:
  - { hold: [attack], until: explosion }
expect:
  - { only: vq3, at: explosion, vector: [$vq3, 0, 50] }
  - { only: cpm, at: explosion, vector: [$cpm, 0, 50] }
