title: After a collision, the rest of the tick is spent moving along the surface
ruleset: goldsrc-kz
claims: [gs.fly.repeat]
start: { origin: [0, 0, 38.53125], velocity: [200, 0, -496] }  # meets the floor halfway through
input:
  - { ticks: 1 }
expect:
  - { happens: contact, origin: [2 ± 0.001, 0, 36.03125] }
