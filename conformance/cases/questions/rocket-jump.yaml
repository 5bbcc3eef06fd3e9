title: A rocket fired at the feet on the tick of a jump
ruleset: vq3
table:
  - { pitch: 87 }
start: { weapon: rocket }
input:
  - { ticks: 2, pitch: $pitch }
  - { hold: [jump, attack] }
  - { until: land }
expect:
  - { happens: knockback, apex: { above: 300 } }
