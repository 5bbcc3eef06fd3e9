title: A WallBug also works standing, with one key, side-on to the wall
ruleset: goldsrc-kz
claims: [gs.wallbug.keys, gs.wallbug.facing]
world: { map: kz_lab, entities: [] }
start: { origin: [3342, -3522, 1200] }
input:
  - { ticks: 150, hold: [right], yaw: 65.00061 }
expect:
  - { from: wallbug, velocity: [0, 0, -4], ducked: false }
