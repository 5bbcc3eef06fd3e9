title: A water jump waits for the knockback timer, and a hit during one sets no flag
ruleset: vq3
claims: [q3.groundboost.water-jump, q3.timer.single]
world:
  brushes:
    - { box: [[-256, -256, -300], [200, 256, 0]], contents: water }
    - box: [[200, -256, -300], [512, 256, 8]]
start: { origin: [184, 0, -10], weapon: plasma }
input:
  - { hold: [attack], pitch: 40, yaw: 60 } # too far aside to climb out
  - { ticks: 13, hold: [forward], yaw: 0 }
  - { hold: [forward, attack], pitch: 55 }
expect:
  - { at: knockback, tick: 1, timer_ms: 50, knockback_flag: true }
  # 50 ms run out on the seventh tick after the hit.
  - { at: water_jump, tick: 8, timer_ms: 2000 }
  - { from: water_jump, knockback_flag: false, waterjump_flag: true, happens: knockback }
