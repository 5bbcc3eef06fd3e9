title: A blast on the low side of a player falls off like one on the high side
ruleset: vq3
claims: [q3.splash.pseudocode]
table:
  - { yaw: 0 }
  - { yaw: 180 } # the article's listing would give 500 here
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[77, -256, 0], [200, 256, 256]]
    - box: [[-200, -256, 0], [-77, 256, 256]]
start: { weapon: rocket }
input:
  - { hold: [attack], yaw: $yaw, until: explosion }
expect:
  - { at: knockback, amount: 250 ± 0.001 }
