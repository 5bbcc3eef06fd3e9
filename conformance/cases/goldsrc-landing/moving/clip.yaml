title: Hitting a wall removes the speed across it and keeps the speed along it
ruleset: goldsrc-kz
claims: [gs.fly.clip]
world:
  brushes:
    - box: [[32, -256, 0], [64, 256, 256]]
start: { origin: [0, 0, 128], velocity: [300, 200, 0] }
input:
  - { until: contact }
expect:
  - { vx: 0, vy: 200 }
  - { at: contact, change: { vz: -8 } }  # the fall goes on as before
