title: A duck that completes on the ground is followed by a ground test of its own
ruleset: goldsrc-kz
claims: [gs.ground.after-duck]
# This junction is ground to a standing player and a slide to a ducked one, which shows the test.
world: { map: kz_lab, entities: [] }
start: { origin: [-2520, -2301, 150], velocity: [300, 0, 0] }
input:
  - { until: land }
  - { hold: [duck], until: duck }
expect:
  - { at: duck - 1, on_ground: true }
  - { at: duck, on_ground: false, happens: leave_ground.duck }
