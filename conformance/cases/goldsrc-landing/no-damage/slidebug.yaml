title: "SlideBug: the floor stops a fall, and the tick ends unhurt on the foot of a slide"
ruleset: goldsrc-kz
claims: [gs.slidebug.works, gs.damage.end-of-tick]
world:
  brushes:
    - box: [[-512, -256, -64], [512, 256, 0]]
    - { box: [[0, -256, 0], [500, 256, 866.025]], rises: +x }  # a 60° slide
start: { origin: [-268, 0, 440], velocity: [250, 0, 0] }
input:
  - { until: land }
expect:
  - { at: slidebug - 1, vz: -800 }
  - { at: slidebug, count: { contact: 2 }, on_ground: false }
  - { health: 100 }
