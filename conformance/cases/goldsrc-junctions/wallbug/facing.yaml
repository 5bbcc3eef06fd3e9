title: A WallBug also works facing the wall
ruleset: goldsrc-kz
claims: [gs.wallbug.facing]
world: { map: kz_lab, entities: [] }
start: { origin: [-3487, 3518, 1200] }
input:
  - { ticks: 150, hold: [duck, forward, right], yaw: 123 }
expect:
  - { from: wallbug, velocity: [0, 0, -4] }
