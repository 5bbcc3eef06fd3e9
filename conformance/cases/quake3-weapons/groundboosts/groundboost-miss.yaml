title: A plasma hit that wears off before the landing gives no groundboost
ruleset: [vq3, cpm]
claims: [q3.groundboost.normal]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[16, -1024, 0], [128, 1024, 256]]
start: { origin: [0, 0, 100], velocity: [0, 320, -100], weapon: plasma }
input:
  - { ticks: 28 }
  - { hold: [attack] } # 13 ticks before the landing
  - { ticks: 50 }
expect:
  - { from: 29, to: 35, knockback_flag: true }
  - { from: 36, knockback_flag: false }
  - { at: land + 31, vx: -17, vy: 64 }
  - { never: groundboost }
