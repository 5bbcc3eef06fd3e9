title: Picking up a weapon selects it, unless it is the machine gun
ruleset: [vq3, cpm]
claims: [q3.autoswitch.cases, q3.autoswitch.always]
table:
  - { item: weapon_rocketlauncher, weapon: rocket }
  - { item: weapon_shotgun, weapon: shotgun } # owned already
  - { item: weapon_machinegun, weapon: railgun }
cvars: { cg_autoswitch: 1 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
  objects:
    - { class: $item, origin: [128, 0, 24] }
start: { weapon: railgun, ammo: { railgun: 10, shotgun: 10 } }
input:
  - { hold: [forward], until: pickup }
  - { ticks: 70 }
expect:
  - { weapon: $weapon }
