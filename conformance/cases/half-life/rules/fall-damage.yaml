title: A fall costs 100 health for every 444 units a second above 580, or a flat 10
ruleset: half-life
table:
  - { vz: -580, by_speed: 1, health: 100, roll: 7.54 ± 0.001 }
  - { vz: -802, by_speed: 1, health: 50, roll: 10.426 ± 0.001 }
  - { vz: -1023, by_speed: 1, health: 1, roll: 13.299 ± 0.001 }
  - { vz: -1023, by_speed: 0, health: 90, roll: 13.299 ± 0.001 }
cvars: { mp_falldamage: $by_speed }
start: { origin: [0, 0, 40], velocity: [0, 0, $vz] }
input:
  - { until: land }
expect:
  - { health: $health, punch_roll: $roll }
