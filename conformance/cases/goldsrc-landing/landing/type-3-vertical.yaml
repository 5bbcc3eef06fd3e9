title: "Type 3: a vertical fall that is pulled onto a slope stops dead"
ruleset: goldsrc-kz
claims: [gs.landing.type3-stop, gs.landing.vz-reset]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [0, 0, 197] }
input:
  - { until: land }
  - { ticks: 5 }
expect:
  - { happens: type3_landing, never: [contact, bounce] }
  - { from: land, on_ground: true, velocity: [0, 0, 0] }
