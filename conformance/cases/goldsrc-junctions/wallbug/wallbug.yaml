title: "WallBug: pressing gently into an oblique wall stops a fall until the keys change"
ruleset: goldsrc-kz
claims: [gs.wallbug.works, gs.wallbug.facing]
world: { map: kz_lab, entities: [] }
start: { origin: [3433, 3505, 1200] }
input:
  - { ticks: 150, hold: [duck, back, right], yaw: -130.00122 }  # back to the wall
  - { ticks: 20, hold: [duck, forward, left] }
expect:
  - { at: wallbug - 1, vz: -256 }
  - { from: wallbug, to: 150, duration: 118, velocity: [0, 0, -4], change: { z: 0 } }
  - { from: 151, never: wallbug, change: { vz: -160 } }
