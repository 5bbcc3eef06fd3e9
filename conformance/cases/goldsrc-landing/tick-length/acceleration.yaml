title: A longer tick gains more speed
ruleset: goldsrc-kz
claims: [gs.fps.acceleration]
table:
  - { msec: 9, speed: 11.25 ± 0.0001 }
  - { msec: 10, speed: 12.5 ± 0.0001 }
  - { msec: 11, speed: 13.75 ± 0.0001 }
input:
  - { msec: $msec, hold: [forward] }
expect:
  - { speed: $speed }
