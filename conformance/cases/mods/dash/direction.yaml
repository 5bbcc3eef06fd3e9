title: A dash adds its speed the way that the keys point, or ahead without any
ruleset: [vq3, cpm, goldsrc-kz, half-life]
mods: [dash]
table:
  - { keys: [dash], yaw: 0, pitch: 0, x: 1, y: 0, vx: 600, vy: 0 }
  - { keys: [dash], yaw: 90, pitch: 89, x: 0 ± 0.001, y: 1 ± 0.001, vx: 0 ± 0.01, vy: 600 ± 0.01 }
  - { keys: [dash, right], yaw: 0, pitch: 0, x: 0, y: -1, vx: 0, vy: { at_most: -600, at_least: -630 } }
cvars: { sv_dash: 600 }
start: { origin: [0, 0, 500] }
input:
  - { hold: $keys, yaw: $yaw, pitch: $pitch }
expect:
  - { at: dash, event.speed: 600, event.way_x: $x, event.way_y: $y, vx: $vx, vy: $vy }
