title: With quad a CPM rocket passes the cap of 1000 ups sideways, and the BFG does not
ruleset: cpm
claims: [cpm.rocket.after-cap, cpm.rocket.quad]
# The push is 4 degrees from level, so a little short of 1200 and 1000.
table:
  - { weapon: rocket, vx: -1196.85 ± 0.01 }
  - { weapon: bfg, vx: -997.4 ± 0.05 }
world:
  brushes:
    - box: [[64, -256, 0], [128, 256, 256]]
start: { origin: [48.875, 0, 100], weapon: $weapon, god: true, powerups: { quad: 30000 } }
input:
  - { hold: [attack] }
expect:
  - { at: knockback, vx: $vx }
