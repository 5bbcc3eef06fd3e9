title: Three or four ticks on the ground keep more speed than that JumpBug's 172 u/s, and five keep less
ruleset: goldsrc-kz
claims: [gs.jumpbug.standup]
table:  # the tick of landing is the first on the ground
  - { wait: 2, speed: 204.2 ± 0.05 }
  - { wait: 3, speed: 175.0 ± 0.05 }
  - { wait: 4, speed: 150.3 ± 0.05 }
start: { velocity: [280, 0, 0] }
input:
  - { hold: [jump] }
  - { hold: [duck], until: land }
  - { ticks: $wait }
  - { hold: [jump] }
expect:
  - { at: jump 2, speed: $speed, never: jumpbug }
