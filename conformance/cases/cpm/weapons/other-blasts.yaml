title: Plasma, grenades and the BFG push as hard as in VQ3
ruleset: [vq3, cpm]
claims: [cpm.weapon.others]
# Every shot sticks in the ceiling, 6 units from the player. A point of damage gives 5 ups.
table:
  - { weapon: plasma, fuse: 0, push: 50 ± 0.001 } # 15 × (1 - 6/20), cut to 10
  - { weapon: grenade, fuse: 313, push: 480 ± 0.001 } # 100 × (1 - 6/150)
  - { weapon: bfg, fuse: 0, push: 475 ± 0.001 } # 100 × (1 - 6/120)
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 58], [256, 256, 128]]
start: { weapon: $weapon }
input:
  - { hold: [attack], pitch: -70 }
  - { ticks: $fuse }
expect:
  - { at: explosion, vector: [4, 0, 63], speed_3d: $push }
