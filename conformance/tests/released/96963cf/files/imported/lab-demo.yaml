# Imported from a demo, and not exact: 88 of its 176 ticks are compared.
# The recording's `given` column marks the rest, on which the state is set from it.
#   1 start: The state before it is not known.
#   87 no_world: It touches a part of the world that the case lacks.
title: A player's demo on lab
ruleset: cpm
cvars:
  pmove_fixed: 0
world:
  brushes: []
start:
  origin: [0, 0, 24.125]
  god: true
recording: lab-demo.csv
compare: { position: 0, velocity: 0 }
