title: The button does nothing while sv_dash is 0
ruleset: [vq3, goldsrc-kz]
mods: [dash]
input:
  - { ticks: 2 }
  - { ticks: 2, hold: [dash] }
expect:
  - { never: [dash], top_speed: 0, dash_ms: 0 }
