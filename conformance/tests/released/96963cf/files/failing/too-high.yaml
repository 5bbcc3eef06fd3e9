title: This fails twice, on its expectation and for want of a snapshot
ruleset: vq3
input:
  - { hold: [jump], until: land }
expect:
  - { apex: { above: 100 } }
