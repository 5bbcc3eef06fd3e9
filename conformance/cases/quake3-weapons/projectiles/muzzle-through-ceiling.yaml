title: A rocket can start beyond a thin ceiling, and flies on
ruleset: [vq3, cpm]
claims: [q3.muzzle.no-trace]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[-256, -256, 58], [256, 256, 61]]
start: { weapon: rocket }
input:
  - { ticks: 20, hold: [attack], pitch: -80 }
expect:
  # The muzzle is 14 from the eye at z 50, 80 degrees up: (2.4, 0, 63.8), cut to whole units.
  - { at: shot, vector: [2, 0, 63] }
  - { never: explosion, pz: { above: 200 } }
