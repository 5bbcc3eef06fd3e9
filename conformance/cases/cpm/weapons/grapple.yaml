title: The grapple cannot be selected in CPM
ruleset: [vq3, cpm]
claims: [cpm.base.grapple]
start: { weapon: rocket, ammo: { rocket: 10, grapple: -1 } }
input:
  - { ticks: 70, select: grapple }
expect:
  - { only: cpm, weapon: rocket, never: weapon_drop }
  - { only: vq3, weapon: grapple }
