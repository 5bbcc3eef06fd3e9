title: From true rest in the air, N ticks cover only 0.04·N² units
ruleset: goldsrc-kz
claims: [gs.fall.formula]
table:
  - { ticks: 25, fallen: -25 ± 0.001 }
  - { ticks: 50, fallen: -100 ± 0.001 }
  - { ticks: 250, fallen: -2500 ± 0.001 }
start: { origin: [0, 0, 3000] }
input:
  - { ticks: $ticks }
expect:
  - { change: { z: $fallen } }
