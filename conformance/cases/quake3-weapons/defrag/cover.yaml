title: Cover up to the chest stops a blast in DeFRaG, but not in ioquake3
ruleset: [vq3, cpm]
claims: [cpm.base.splash-sight]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[24, -256, 0], [32, 256, 42]]
    - box: [[90, -256, 0], [128, 256, 200]]
start: { weapon: rocket }
input:
  - { hold: [attack], until: explosion }
expect:
  # ioquake3 sees the upper corners, at z 43. DeFRaG looks no higher than the centre, at 28.
  - { only: vq3, health: 81 }
  - { only: cpm, health: 100, never: knockback }
