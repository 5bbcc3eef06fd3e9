title: A rocket is placed from its muzzle on every tick, so rounding errors do not add up
ruleset: vq3
claims: [q3.projectile.base]
start: { weapon: rocket }
input:
  - { hold: [attack] }
  - { ticks: 1000 }
expect:
  # 14 + 900 × 8.05 s. Adding 7.2 a thousand times in single precision is 0.07 off.
  - { px: 7259 ± 0.002 }
