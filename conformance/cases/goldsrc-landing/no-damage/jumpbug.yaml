title: "JumpBug: standing up and jumping just above the floor turns a 300-unit fall into a jump"
ruleset: goldsrc-kz
claims: [gs.jumpbug.works, gs.jumpbug.order, gs.damage.end-of-tick]
world:
  brushes:
    - box: [[-512, -512, -64], [1024, 512, 0]]
    - box: [[-64, -64, 0], [0, 64, 300]]
start: { origin: [0, 0, 336.03125] }
input:
  - { hold: [forward], until: leave_ground }
  - { hold: [duck], until: { z: { below: 38 } } }
  - { hold: [jump] }
  - { until: land }
expect:
  - { at: jumpbug - 1, z: 36.75 ± 0.005 }
  # Standing up finds the floor first, so the tick ends as any jump from the floor does.
  - { at: jumpbug, happens: land.stand_up, z: 38.67453, vz: 260.33 ± 0.005, on_ground: false }
  - { health: 100 }
