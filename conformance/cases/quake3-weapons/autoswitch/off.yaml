title: cg_autoswitch 0 stops the switch on a pickup, but not the one from an empty weapon
ruleset: [vq3, cpm]
claims: [q3.autoswitch.off, q3.autoswitch.cases]
cvars: { cg_autoswitch: 0 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
  objects:
    - { class: weapon_rocketlauncher, origin: [128, 0, 24] }
start: { weapon: shotgun, ammo: { shotgun: 0 } }
input:
  - { hold: [forward], until: pickup }
  - { ticks: 70 }
  - { hold: [attack] }
  - { until: weapon_ready }
expect:
  - { to: empty, weapon: shotgun, never: weapon_drop }
  - { weapon: rocket }
