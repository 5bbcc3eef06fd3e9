title: A rocket into a wall makes the ground slick for 200 ms, with no landing
ruleset: vq3
claims: [q3.groundboost.pseudo]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[16, -1024, 0], [128, 1024, 256]]
start: { weapon: rocket }
input:
  - { hold: [attack] }
  - { ticks: 30 }
expect:
  # The first tick of friction leaves 500 x (1 - 6 x 0.008), which is 476.
  - { at: knockback, timer_ms: 200 }
  - { from: knockback + 1, to: knockback + 24, speed: 500 ± 1, on_ground: true }
  - { at: knockback + 25, speed: { below: 480 } }
  - { never: [land, groundboost] }
