title: Pressing square into that wall keeps the player at the margin
ruleset: goldsrc-kz
claims: [gs.wallbug.barrier]
world: { map: kz_lab, entities: [] }
start: { origin: [3980, 0, 1200] }
input:
  - { ticks: 150, hold: [forward] }
expect:
  # The wall at 4000, less half the width of 32, less the margin of 1/32.
  - { max: { x: 3983.96875 } }
