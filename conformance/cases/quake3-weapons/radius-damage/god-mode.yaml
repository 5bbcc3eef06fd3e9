title: A player who cannot be hurt is pushed all the same
ruleset: vq3
claims: [q3.knockback.without-damage]
start: { weapon: rocket, god: true }
input:
  - { hold: [attack], pitch: 87 }
expect:
  - { at: knockback, vz: 499.89 ± 0.01, health: 100 }
