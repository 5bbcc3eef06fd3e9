title: A running jump rises about {{ height }} units
ruleset: {{ ruleset }}
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
input:
  - { ticks: 50, hold: [forward] }
  - { hold: [forward, jump] }
  - { hold: [forward], until: land }
expect:
  - { at: jump, on_ground: false, vz: { above: 0 } }
  - { from: jump, to: land, apex: {{ height }} ± 0.1 }

