title: A falling player who slides along an oblique wall sticks to it
ruleset: goldsrc-kz
world: { map: kz_lab, entities: [] }
start: { origin: [3342, -3522, 1200] }
input:
  - { ticks: 150, hold: [right], yaw: 65 }
expect:
  - { happens: wallbug }
