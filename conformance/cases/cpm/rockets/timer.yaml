title: CPM's stronger rocket push starts no longer a timer
ruleset: [vq3, cpm]
claims: [cpm.rocket.timer]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[64, -256, 0], [128, 256, 256]]
start: { origin: [40, 0, 24.125], weapon: rocket }
input:
  - { hold: [attack], pitch: -8 }
expect:
  # 7 units away: 94 points, at 2 ms each.
  - { at: knockback, timer_ms: 188 }
