title: A player's own rocket has 1.2 times the push along x and y, and the usual push along z
ruleset: cpm
claims: [cpm.rocket.rule]
# 5 ups a point from the blast toward (0, 0, 48.125), with x and y then times 1.2.
table:
  - { pitch: 25, blast: [91, 53, 1], push: [-142.0 ± 0.1, -82.7 ± 0.1, 61.3 ± 0.1] } # 30 points
  - { pitch: 45, blast: [42, 23, 1], push: [-288.8 ± 0.1, -158.2 ± 0.1, 270.0 ± 0.1] } # 77 points
  - { pitch: 62, blast: [21, 12, 1], push: [-226.0 ± 0.1, -129.1 ± 0.1, 422.6 ± 0.1] } # 95 points
  - { pitch: 80, blast: [7, 4, 1], push: [-87.8 ± 0.1, -50.2 ± 0.1, 492.8 ± 0.1] } # 100 points
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: $pitch, yaw: 30, until: explosion }
expect:
  - { at: explosion, vector: $blast, velocity: $push }
