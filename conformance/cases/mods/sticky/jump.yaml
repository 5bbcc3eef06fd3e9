title: A bomb at the feet stays there, and throws the player when its time is up
ruleset: [vq3, cpm]
mods: [sticky]
cvars: { g_sticky_ms: 400 }
start: { weapon: grenade }
input:
  - { hold: [attack], pitch: 89 }
  - { until: knockback }
expect:
  - { count: { stick: 1, grenade_bounce: 1 } }
  - { at: stick + 49, vz: 0 }
  - { at: stick + 50, vz: { above: 400 } }
