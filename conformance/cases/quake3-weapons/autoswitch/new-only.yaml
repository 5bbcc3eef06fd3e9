title: cg_autoswitch 2 selects only new weapons in CPM, and acts as 1 in VQ3
ruleset: [vq3, cpm]
# CPM follows the article here. DeFRaG's client has not been measured.
claims: [q3.autoswitch.new-only, cpm.base.autoswitch]
table:
  - { item: weapon_rocketlauncher, vq3: rocket, cpm: rocket }
  - { item: weapon_shotgun, vq3: shotgun, cpm: railgun } # owned already
cvars: { cg_autoswitch: 2 }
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
  - { only: vq3, weapon: $vq3 }
  - { only: cpm, weapon: $cpm }
