title: A jump rises 45 units
ruleset: goldsrc-kz
claims: [gs.height.jump]
input:
  - { hold: [jump] }
  - { until: land }
expect:
  - { apex: 44.992 ± 0.001 }
