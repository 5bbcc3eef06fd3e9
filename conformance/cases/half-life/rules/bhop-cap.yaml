title: A jump at more than 1.7 times the speed cap keeps 0.65 of that threshold
ruleset: half-life
# The threshold is 544, and 0.65 of it is 353.6. The tick's first half of gravity counts too.
table:
  - { before: 543, after: 543 }
  - { before: 545, after: 353.6 ± 0.02 }
  - { before: 1000, after: 353.6 ± 0.02 }
start: { velocity: [$before, 0, 0] }
input:
  - { hold: [jump] }
expect:
  - { at: jump, speed: $after }
