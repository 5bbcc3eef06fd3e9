title: A CPM player accelerates in full while knockback keeps friction away
ruleset: [vq3, cpm]
claims: [cpm.ground.knockback]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[16, -1024, 0], [128, 1024, 256]]
start: { weapon: bfg } # a rocket's blast, without CPM's extra push
input:
  - { hold: [attack] }
  - { ticks: 1 }
  - { ticks: 5, hold: [left] }
expect:
  - { from: 3, change: { vx: 0 }, on_ground: true, knockback_flag: true }
  # A tick adds 0.008 × 320 × 15, or × 1 in VQ3, and the sum is rounded.
  - { only: cpm, vy: 190 }
  - { only: vq3, vy: 15 }
