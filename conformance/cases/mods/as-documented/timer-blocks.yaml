title: Knockback that a timer blocks is lost just after a landing, but not once the timer is out
ruleset: [vq3, cpm]
mods: [as-documented]
table:
  - { on: 1, wait: 3, pushes: 0 }
  - { on: 1, wait: 40, pushes: 1 }
  - { on: 0, wait: 3, pushes: 1 }
cvars: { doc_timer_blocks_knockback: $on }
start: { origin: [0, 0, 60], velocity: [0, 0, -250], weapon: rocket }
input:
  - { pitch: 87, until: land }
  - { ticks: $wait }
  - { hold: [attack] }
expect:
  - { count: { knockback: $pushes }, health: 50 }
