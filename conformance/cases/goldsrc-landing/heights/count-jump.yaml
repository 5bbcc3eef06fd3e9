title: Double ducks cost no stamina, so a count jump rises the full 45 units
ruleset: goldsrc-kz
claims: [gs.height.count-jump]
table:
  - { double_ducks: 1 }
  - { double_ducks: 2 }
input:
  - repeat: $double_ducks
    steps:
      - { hold: [duck] }
      - { until: land }
  - { hold: [jump] }
  - { until: land }
expect:
  - { to: jump - 1, stamina: 0, count: { stand_up: $double_ducks } }
  - { from: jump, apex: 44.992 ± 0.001 }
