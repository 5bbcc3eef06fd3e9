title: A player who is hit directly takes no splash as well
ruleset: [vq3, cpm]
claims: [q3.splash.inputs, q3.knockback.formula]
start:
  weapon: rocket
  targets: [{ origin: [200, 0, 24.125], health: 150 }]
input:
  - { hold: [attack], until: explosion }
expect:
  - { t1_health: 50, t1_vx: 500, count: { t1_knockback: 1 } }
