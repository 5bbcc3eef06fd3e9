title: With nothing in the way, a tick in the air covers the velocity times its length
ruleset: goldsrc-kz
claims: [gs.fly.free]
start: { origin: [0, 0, 500], velocity: [200, -100, 304] }  # gravity takes 4 u/s before the move
input:
  - { ticks: 1 }
expect:
  - { origin: [2, -1, 503] }
