title: A mod changes a stage's value and the player
ruleset: vq3
mods: [../scripts/low-ceiling.rhai]
input:
  - { ticks: 2 }
  - { ticks: 30, hold: [jump] }
expect:
  - { at: 2, ducked: true }
  - { at: capped, vz: 0 }
