title: Every projectile starts 14 units in front of the eye
ruleset: [vq3, cpm]
claims: [q3.muzzle.shared, q3.muzzle.offset, q3.box.eyes-standing]
table:
  - { weapon: rocket }
  - { weapon: plasma }
  - { weapon: bfg }
  - { weapon: grenade }
start: { weapon: $weapon }
input:
  - { hold: [attack] }
expect:
  # The top of the box is 56 above the floor, and the eye 6 below that.
  - { at: shot, vector: [14, 0, 50], projectiles: 1 }
