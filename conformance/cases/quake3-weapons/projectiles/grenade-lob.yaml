title: A grenade is thrown above the line of sight, and falls
ruleset: [vq3, cpm]
claims: [q3.muzzle.shared, q3.projectile.step]
start: { weapon: grenade }
input:
  - { ticks: 26, hold: [attack] }
expect:
  # It leaves (14, 0, 50) at (686, 0, 137). After 0.25 s gravity has taken 25 units.
  - { projectile: [185.5 ± 0.01, 0, 59.25 ± 0.01] }
