title: Hitting a wall also removes any speed along it of less than 0.1 u/s
ruleset: goldsrc-kz
claims: [gs.fly.stop]
table:
  - { along: 0, left: 0 }
  - { along: 0.09, left: 0 }
  - { along: 0.11, left: 0.11 }
world:
  brushes:
    - box: [[32, -256, 0], [64, 256, 256]]
start: { origin: [0, 0, 128], velocity: [300, $along, 0] }
input:
  - { until: contact }
expect:
  - { at: contact - 1, vy: $along }
  - { at: contact, vx: 0, vy: $left }
