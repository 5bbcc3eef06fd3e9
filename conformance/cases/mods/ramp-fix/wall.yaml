title: A wall is no ramp, and its wallbug stays
ruleset: goldsrc-kz
mods: [ramp-fix]
cvars: { sv_rampfix: 1 }
world: { map: kz_lab, entities: [] }
start: { origin: [3433, 3505, 1200] }
input:
  - { hold: [duck, back, right], yaw: -130.00122, until: jam }
expect:
  - { at: jam.no_progress, never: [ramp_fix] }
