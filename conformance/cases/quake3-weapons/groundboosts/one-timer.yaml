title: Knockback and a landing take turns on one timer, and a flag says whose it is
ruleset: vq3
claims: [q3.timer.single, q3.timer.one-flag]
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: 87 }
  - { until: land }
expect:
  - { at: knockback, timer_ms: 200, knockback_flag: true, landing_flag: false }
  - { at: apex, timer_ms: 0, knockback_flag: false, landing_flag: false }
  - { at: land, timer_ms: 250, knockback_flag: false, landing_flag: true }
