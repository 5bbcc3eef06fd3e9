title: A muzzle that is snapped once lies a unit from the engine's
ruleset: [vq3, cpm]
mods: [as-documented]
table:
  - { on: 1, muzzle: [110, -91, 50] }
  - { on: 0, muzzle: [109, -90, 50] }
cvars: { doc_muzzle_snaps_once: $on }
start: { origin: [100.9, -100.9, 24.125], weapon: plasma }
input:
  - { hold: [attack], yaw: 45 }
expect:
  # The muzzle is 9.8995 further along x and y. Cut once, that is 110.8 and -91.0005; from an origin
  # that is cut first, 109.9 and -90.1.
  - { at: shot, vector: $muzzle }
