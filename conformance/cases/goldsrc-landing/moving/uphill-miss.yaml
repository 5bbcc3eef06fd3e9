title: A raised attempt that comes down on a slide is dropped, although it gets farther
ruleset: goldsrc-kz
claims: [gs.walk.farther]
world:
  brushes:
    - box: [[-512, -256, -64], [512, 256, 0]]
    - { box: [[0, -256, 0], [500, 256, 866.025]], rises: +x }  # a 60° slide
start: { origin: [-128, 0, 36.03125] }
input:
  - { hold: [forward], until: contact }
expect:
  # Raised, the move would keep its 250 u/s. Turned up a 60° slide, it keeps a quarter.
  - { at: contact, speed: 62.5 ± 0.001, never: step }
