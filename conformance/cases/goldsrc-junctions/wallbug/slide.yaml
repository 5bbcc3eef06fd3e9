title: One tap of a key can jam a player on an oblique slide
ruleset: goldsrc-kz
claims: [gs.wallbug.slides]
world: { map: kz_lab, entities: [] }
start: { origin: [1779, -3829, 1351] }
input:
  - { ticks: 30 }
  - { hold: [right], yaw: 48.45 }  # nearly along the slide, which lets the player inside its margin
  - { until: wallbug, ticks: 70 }
expect:
  - { at: wallbug - 1, speed_3d: { above: 300 } }
  - { at: wallbug, velocity: [0, 0, -4] }
