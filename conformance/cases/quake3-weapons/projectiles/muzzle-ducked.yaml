title: Ducking lowers a shot from 50 units above the floor to 36
ruleset: [vq3, cpm]
claims: [q3.box.eyes-ducked]
start: { weapon: rocket }
input:
  - { hold: [duck, attack] }
  - { ticks: 10, hold: [duck] }
expect:
  # The top of the ducked box is 40 above the floor, and the eye 4 below that.
  - { at: shot, vector: [14, 0, 36] }
  - { from: shot, pz: 36 }
