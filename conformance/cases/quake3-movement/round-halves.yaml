title: Half a unit of velocity rounds to the even number
ruleset: [vq3, cpm]
start: { origin: [0, 0, 200], velocity: [2.5, -3.5, 0] }
input:
  - { ticks: 1 }
expect:
  - { vx: 2, vy: -4 }
