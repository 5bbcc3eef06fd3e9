title: A bomb at the feet stays there, and throws the player when its time is up
ruleset: [vq3, cpm, goldsrc-kz, half-life]
mods: [sticky]
cvars: { g_sticky_ms: 400 }
start: { god: true }
input:
  - { hold: [sticky], pitch: 89 }
  - { until: knockback }
  - { ticks: 2 }
expect:
  - { count: { shot: 1, stick: 1, explosion: 1 } }
  - { at: knockback - 1, vz: 0, bomb_count: 1 }
  # The blast is within the player's box, so all of its 100 points push, by 5 each.
  - { at: knockback, vz: 500 ± 1, bomb_count: 0 }
  - { on_ground: 0 }
