title: The player's position is cut to whole units, and then the muzzle is cut again
ruleset: [vq3, cpm]
claims: [q3.muzzle.eye, q3.muzzle.truncate]
start: { origin: [100.9, -100.9, 24.125], weapon: plasma }
input:
  - { hold: [attack], yaw: 45 }
expect:
  # (100, -100) plus 9.9 on each axis is (109.9, -90.1). One cut would give (110, -91).
  - { at: shot, vector: [109, -90, 50] }
