title: The tap that jams a player on an oblique slide costs no speed
ruleset: goldsrc-kz
mods: [ramp-fix]
cvars: { sv_rampfix: 1 }
# Without the mod, this is goldsrc-junctions/wallbug/slide.
world: { map: kz_lab, entities: [] }
start: { origin: [1779, -3829, 1351] }
input:
  - { ticks: 30 }
  - { hold: [right], yaw: 48.45 }
  - { ticks: 70 }
expect:
  - { at: ramp_fix, speed_3d: { above: 300 } }
  - { at: end, speed_3d: { above: 300 }, never: [jam] }
