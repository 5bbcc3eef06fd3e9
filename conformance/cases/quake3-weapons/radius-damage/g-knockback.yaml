title: The push of a blast is in proportion to g_knockback
ruleset: vq3
claims: [q3.knockback.formula]
# g_knockback × 100 points / 200
table:
  - { g_knockback: 1000, push: 500 ± 0.001 }
  - { g_knockback: 500, push: 250 ± 0.001 }
cvars: { g_knockback: $g_knockback }
start: { weapon: rocket }
input:
  - { hold: [attack], pitch: 87 }
expect:
  - { at: knockback, speed_3d: $push }
