title: Pressing square into the same wall does not stop the fall
ruleset: goldsrc-kz
claims: [gs.wallbug.works, gs.wallbug.barrier]
world: { map: kz_lab, entities: [] }
start: { origin: [3433, 3505, 1200] }
input:
  - { ticks: 150, hold: [forward], yaw: 50 }
expect:
  - { happens: contact, never: wallbug, vz: -1200 }
