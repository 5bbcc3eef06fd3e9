title: A move that gets nowhere gives up after four collisions
ruleset: goldsrc-kz
claims: [gs.fly.four]
# Only a WallBug blocks a move that often.
world: { map: kz_lab, entities: [] }
start: { origin: [3433, 3505, 1200] }
input:
  - { hold: [duck, back, right], yaw: -130.00122, until: jam }
expect:
  - { at: jam.no_progress, count: { contact: 4 } }
