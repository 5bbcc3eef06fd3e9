title: A jump from a duck peaks 27 units above where a standing player rests
ruleset: goldsrc-kz
claims: [gs.height.ducked-jump]
world:
  brushes:
    # With this floor, a standing player rests at z 0, so z is the height.
    - box: [[-512, -512, -64], [512, 512, -36.03125]]
start: { origin: [0, 0, 0] }
input:
  - { hold: [duck], until: duck }
  - { hold: [duck, jump] }
  - { hold: [duck], until: land }
expect:
  - { at: apex, z: 26.992 ± 0.001 }
