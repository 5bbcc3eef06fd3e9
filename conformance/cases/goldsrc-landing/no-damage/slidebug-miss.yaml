title: Three quarters of a unit farther from the slide, the same fall is a hard landing
ruleset: goldsrc-kz
claims: [gs.slidebug.works]
world:
  brushes:
    - box: [[-512, -256, -64], [512, 256, 0]]
    - { box: [[0, -256, 0], [500, 256, 866.025]], rises: +x }  # a 60° slide
start: { origin: [-268.75, 0, 440], velocity: [250, 0, 0] }
input:
  - { until: land }
expect:
  - { never: slidebug, health: 38 }
