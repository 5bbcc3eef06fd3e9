title: Upward, a quad rocket in CPM still gives only 1000 ups
ruleset: cpm
claims: [cpm.rocket.quad]
start: { weapon: rocket, god: true, powerups: { quad: 30000 } }
input:
  - { hold: [attack], pitch: 87 }
expect:
  - { at: knockback, vz: 999.8 ± 0.05 }
