title: With the module, a jump just after a duck leaves at 560 and rises 56 units
ruleset: half-life
table:
  - { module: true, speed: 560, rise: 56 ± 0.1, punch: -5 }
  - { module: false, speed: 320, rise: 45 ± 0.1, punch: 0 }
start: { long_jump: $module }
input:
  - { ticks: 50, hold: [forward] }
  - { hold: [forward, duck] }
  - { hold: [forward, duck, jump], until: land }
expect:
  - { at: jump, speed: $speed, punch_pitch: $punch }
  - { from: jump, to: land, apex: $rise }
