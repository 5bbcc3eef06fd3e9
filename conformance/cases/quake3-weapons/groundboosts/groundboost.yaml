title: Landing just after a plasma hit keeps the ground slick for a quarter of a second
ruleset: [vq3, cpm]
claims: [q3.groundboost.duration, q3.timer.landing-keeps-flags, q3.timer.slick, q3.timer.expiry]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[16, -1024, 0], [128, 1024, 256]]
start: { origin: [0, 0, 100], velocity: [0, 320, -100], weapon: plasma }
input:
  - { ticks: 38 }
  - { hold: [attack] } # 3 ticks before the landing
  - { ticks: 40 }
expect:
  - { at: land, tick: 42, timer_ms: 250, happens: groundboost }
  - { from: land, to: land + 31, vx: -74, vy: 324, knockback_flag: true, landing_flag: true }
  - { at: land + 32, vy: { below: 324 }, knockback_flag: false, landing_flag: false }
