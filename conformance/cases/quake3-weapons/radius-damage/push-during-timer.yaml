title: A blast just after a landing pushes in full, but starts no timer of its own
ruleset: vq3
claims: [q3.knockback.timer-blocks, q3.knockback.timer-kept, q3.timer.one-flag]
start: { origin: [0, 0, 60], velocity: [0, 0, -250], weapon: rocket }
input:
  - { pitch: 87, until: land }
  - { ticks: 3 }
  - { hold: [attack] }
expect:
  - { at: knockback, vz: 499.89 ± 0.01 }
  # Four ticks of the landing's 250 ms have passed.
  - { at: knockback, timer_ms: 218, landing_flag: true, knockback_flag: false }
