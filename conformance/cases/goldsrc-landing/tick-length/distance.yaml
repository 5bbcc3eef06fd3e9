title: A tick moves the player by its length in whole milliseconds
ruleset: goldsrc-kz
claims: [gs.fps.frametime]
table:
  - { msec: 9, distance: 9 ± 0.0001 }  # 111.11 fps
  - { msec: 10, distance: 10 ± 0.0001 }  # 100 fps
  - { msec: 11, distance: 11 ± 0.0001 }  # 90.90 fps
start: { origin: [0, 0, 500], velocity: [1000, 0, 0] }
input:
  - { msec: $msec }
expect:
  - { distance: $distance }
