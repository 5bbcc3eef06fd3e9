title: A weapon with no ammo can be selected
ruleset: [vq3, cpm]
claims: [q3.switch.to-empty, cpm.base.select-empty]
start: { weapon: rocket, ammo: { rocket: 10, plasma: 0 } }
input:
  - { ticks: 70, select: plasma }
expect:
  - { weapon: plasma, ammo: 0, weapon_state: ready }
