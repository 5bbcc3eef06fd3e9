title: An empty click selects the highest weapon that has ammo
ruleset: [vq3, cpm]
claims: [q3.autoswitch.empty-highest, q3.autoswitch.cases]
table:
  - { lightning: 100, weapon: lightning }
  - { lightning: 0, weapon: rocket }
start: { weapon: machinegun, ammo: { machinegun: 1, rocket: 10, lightning: $lightning } }
input:
  - { hold: [attack], until: empty }
  - { until: weapon_ready }
expect:
  # The last bullet, on tick 1, selects nothing. The switch waits for the click's 500 ms.
  - { ticks: { empty: [14], autoswitch: [14], weapon_drop: [76] } }
  - { weapon: $weapon }
