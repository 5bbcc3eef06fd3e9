title: Short moves creep inside a wall's 1/32 margin, but a wall along an axis never jams
ruleset: goldsrc-kz
claims: [gs.wallbug.barrier, gs.wallbug.axial]
world: { map: kz_lab, entities: [] }
start: { origin: [3980, 0, 1200] }  # the player touches the wall at x 3984
input:
  - { ticks: 150, hold: [duck, forward, right], yaw: 90 }
expect:
  - { max: { x: { above: 3983.96875, below: 3984 } } }
  - { never: wallbug, vz: -1200 }
