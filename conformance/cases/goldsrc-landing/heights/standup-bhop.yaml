title: Stand-up bhops rise 35.5 units and then less, under 34.5 with one tick on the ground
ruleset: goldsrc-kz
claims: [gs.height.standup-first, gs.height.standup-later, gs.height.bhop-fog]
table:  # the tick of landing is the first on the ground, so a wait of 0 is FOG 1
  - { wait: 0, first: 35.54 ± 0.01, second: 34.48 ± 0.01, third: 34.33 ± 0.01 }
  - { wait: 1, first: 35.69 ± 0.01, second: 34.63 ± 0.01, third: 34.63 ± 0.01 }
  - { wait: 2, first: 35.85 ± 0.01, second: 34.78 ± 0.01, third: 34.78 ± 0.01 }
world:
  brushes:
    # With this floor, a standing player rests at z 0, so z is the height.
    - box: [[-512, -512, -64], [512, 512, -36.03125]]
start: { origin: [0, 0, 0] }
input:
  - repeat: 4
    steps:
      - { hold: [jump] }
      - { until: { vz: { below: 0 } } }
      - { hold: [duck], until: land }
      - { ticks: $wait }
expect:
  - { from: jump 2, to: land, max: { z: $first } }
  - { from: jump 3, to: land, max: { z: $second } }
  - { from: jump 4, to: land, max: { z: $third } }
