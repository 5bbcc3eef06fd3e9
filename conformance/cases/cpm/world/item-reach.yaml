title: A CPM player picks up an item from 66 units above it, and a VQ3 player from 36
ruleset: [vq3, cpm]
# The reach was read from DeFRaG's game module. No recording has it.
claims: [cpm.item.reach]
table:
  - { z: -11.875, vq3: 50, cpm: 50 } # 36 below the origin
  - { z: -12.875, vq3: 0, cpm: 50 } # 37
  - { z: -41.875, vq3: 0, cpm: 50 } # 66
  - { z: -42.875, vq3: 0, cpm: 0 } # 67
world:
  brushes:
    - box: [[-256, -256, -1], [256, 256, 0]]
  objects:
    - { class: item_armor_combat, origin: [0, 0, $z], spawnflags: 1 } # hangs under the floor
input:
  - { ticks: 2 }
expect:
  - { only: vq3, armor: $vq3 }
  - { only: cpm, armor: $cpm }
