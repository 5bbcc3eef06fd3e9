title: A fall gains 8 u/s on every tick
ruleset: goldsrc-kz
claims: [gs.fall.per-tick]
world:
  brushes:
    - box: [[-64, -64, -64], [0, 64, 0]]  # a ledge over nothing
input:
  - { hold: [forward], until: leave_ground }
  - { ticks: 100 }
expect:
  - { at: leave_ground, vz: -4 }
  - { at: leave_ground + 1, vz: -12 }
  - { at: leave_ground + 2, vz: -20 }
  - { at: leave_ground + 100, vz: -804 }
