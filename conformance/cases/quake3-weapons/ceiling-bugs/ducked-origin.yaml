title: Ducked, the origin is 16 units below the top of the box
ruleset: [vq3, cpm]
claims: [q3.ceiling.origin-height, q3.box.ducked]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 80], [256, 256, 100]]
input:
  - { hold: [jump] }
  - { hold: [duck], until: land }
expect:
  # The jump ends on the last tick that keeps the box under the ceiling at 80.
  - { max: { z: { above: 63, below: 64 } } }
