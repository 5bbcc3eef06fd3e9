title: A player hit by a rocket has already moved in that tick, and is carried off in the next
ruleset: [vq3, cpm]
claims: [q3.frame.players-first]
start:
  weapon: rocket
  targets: [{ origin: [200, 0, 24.125], health: 150 }]
input:
  - { hold: [attack], until: explosion }
  - { ticks: 1 }
expect:
  # A direct hit of 100 gives 500 ups, which is 4 units in a tick.
  - { at: explosion, t1_x: 200, t1_vx: 500 }
  - { at: explosion + 1, t1_x: 204 ± 0.01 }
