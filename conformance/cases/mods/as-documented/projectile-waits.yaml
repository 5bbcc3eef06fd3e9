title: A rocket that waits a tick stays at the muzzle, and then covers 58 ms at once
ruleset: vq3
mods: [as-documented]
table:
  - { on: 1, first: 14 }
  - { on: 0, first: 59 }
cvars: { doc_projectile_waits: $on }
start: { weapon: rocket }
input:
  - { hold: [attack] }
  - { ticks: 1 }
expect:
  # From the muzzle at x 14, at 900 ups: 45 units in 50 ms, and 52.2 in 58 ms.
  - { at: shot, px: $first }
  - { px: 66.2 ± 0.001 }
