title: Ducked bhops peak at 17.5 units and then lower, above 15.4 with more ticks on the ground
ruleset: goldsrc-kz
claims: [gs.height.duckbhop-first, gs.height.duckbhop-later, gs.height.bhop-fog]
table:  # the tick of landing is the first on the ground, so a wait of 0 is FOG 1
  - { wait: 0, first: 17.54 ± 0.01, second: 15.44 ± 0.01, third: 15.15 ± 0.01 }
  - { wait: 1, first: 17.69 ± 0.01, second: 15.59 ± 0.01, third: 15.44 ± 0.01 }
  - { wait: 2, first: 17.85 ± 0.01, second: 15.89 ± 0.01, third: 15.59 ± 0.01 }
world:
  brushes:
    # With this floor, a standing player rests at z 0, so z is the height.
    - box: [[-512, -512, -64], [512, 512, -36.03125]]
start: { origin: [0, 0, 0] }
input:
  - repeat: 4
    steps:
      - { hold: [duck, jump] }
      - { hold: [duck], until: land }
      - { hold: [duck], ticks: $wait }
expect:
  - { from: jump 2, to: land, max: { z: $first } }
  - { from: jump 3, to: land, max: { z: $second } }
  - { from: jump 4, to: land, max: { z: $third } }
