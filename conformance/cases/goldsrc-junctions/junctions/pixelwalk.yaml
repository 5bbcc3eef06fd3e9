title: "Pixelwalk: at a seam in a flush wall, the hidden top of the lower block stops a fall"
ruleset: goldsrc-kz
claims: [gs.junction.pixelwalk]
world: { map: kz_lab, entities: [func_wall] }  # a func_wall stands on a world block, at z 128
start: { origin: [-3800, 1519, 228] }
input:
  - { ticks: 120, hold: [forward], yaw: 85 }
expect:
  # The feet are level with the seam after 40 ticks, and stay there.
  - { from: 41, z: { at_least: 164, at_most: 164.03125 }, vz: -4, on_ground: false }
  - { never: [wallbug, edgebug] }
