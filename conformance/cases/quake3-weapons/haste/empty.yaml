title: With haste, an empty weapon still clicks every 500 ms
ruleset: [vq3, cpm]
claims: [q3.haste.no-ammo]
start: { weapon: rocket, ammo: { rocket: 0 }, powerups: { haste: 30000 } }
input:
  - { ticks: 130, hold: [attack] }
expect:
  - { ticks: { empty: [1, 64, 126] } }
