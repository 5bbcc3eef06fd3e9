title: A shot straight up starts above the shooter's head
ruleset: [vq3, cpm]
claims: [q3.muzzle.above-box]
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: -87 }
expect:
  # The top of the box is at 56.125.
  - { at: shot, vector: [0, 0, 63] }
