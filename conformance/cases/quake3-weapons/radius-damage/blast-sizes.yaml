title: Each explosive has a radius and a damage of its own
ruleset: vq3
claims: [q3.splash.inputs]
# Every shot sticks in the ceiling, 6 units from the player. A point of damage gives 5 ups.
table:
  - { weapon: rocket, fuse: 0, radius: 120, push: 475 } # 100 × (1 - 6/120)
  - { weapon: bfg, fuse: 0, radius: 120, push: 475 }
  - { weapon: grenade, fuse: 313, radius: 150, push: 480 } # 100 × (1 - 6/150)
  - { weapon: plasma, fuse: 0, radius: 20, push: 50 } # 15 × (1 - 6/20), cut to 10
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 58], [256, 256, 128]]
start: { weapon: $weapon }
input:
  - { hold: [attack], pitch: -80 }
  - { ticks: $fuse }
expect:
  - { at: explosion, vector: [2, 0, 63], amount: $radius }
  - { at: knockback, amount: { about: $push, within: 0.001 } }
