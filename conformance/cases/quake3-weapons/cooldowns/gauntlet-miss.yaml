title: The gauntlet stays ready when there is only a wall or air in front of it
ruleset: [vq3, cpm]
claims: [q3.gauntlet.miss, q3.gauntlet.hit]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[25, -256, 0], [128, 256, 256]]
start: { weapon: gauntlet }
input:
  - { ticks: 10, hold: [attack] }
  - { ticks: 10, hold: [attack], yaw: 180 }
expect:
  - { from: 1, weapon_state: ready, weapon_ms: 0, never: shot }
