title: A rail takes 100 from a target
ruleset: vq3
start:
  weapon: railgun
  targets: [{ origin: [200, 0, 24.125], health: 500 }]
input:
  - { ticks: 2 }
  - { hold: [attack], until: shot.railgun }
  - { ticks: 5 }
expect:
  - { change: { t1_health: -100 }, happens: t1_knockback }
