title: Landing faster than 200 ups starts a timer of 250 ms
ruleset: [vq3, cpm]
claims: [q3.timer.landing]
table:
  - { vz: -201, ms: 250, flag: true }
  - { vz: -200, ms: 0, flag: false }
start: { origin: [0, 0, 25], velocity: [0, 0, $vz] }
input:
  - { ticks: 2 }
expect:
  - { at: 1, on_ground: true, timer_ms: $ms, landing_flag: $flag }
