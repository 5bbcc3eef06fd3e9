title: Cover stops no splash at all until it hides the upper corners too
ruleset: vq3
claims: [q3.splash.visibility]
# The blast at (99, 0, 50) looks for the centre at z 28, and for corners at z 13 and 43.
table:
  - { cover: 1, speed: 150 ± 0.1 } # 83 away: 30 points
  - { cover: 40, speed: 150 ± 0.1 }
  - { cover: 46, speed: 0 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[20, -256, 0], [24, 256, $cover]]
    - box: [[100, -256, 0], [164, 256, 256]]
start: { weapon: rocket }
input:
  - { hold: [attack], until: explosion }
expect:
  - { at: explosion, vector: [99, 0, 50], speed: $speed }
