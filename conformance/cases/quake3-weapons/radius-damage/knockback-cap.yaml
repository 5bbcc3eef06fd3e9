title: Knockback is the damage, up to a limit of 200 points
ruleset: vq3
claims: [q3.knockback.cap]
# Quad multiplies the rocket's 100 points. A point gives 5 ups.
table:
  - { factor: 1, push: 500 } # the article's formula would give 1000
  - { factor: 1.5, push: 750 }
  - { factor: 2, push: 1000 }
  - { factor: 3, push: 1000 } # and 1500 here
cvars: { g_quadfactor: $factor }
start: { weapon: rocket, god: true, powerups: { quad: 30000 } }
input:
  - { hold: [attack], pitch: 87 }
expect:
  - { at: knockback, amount: { about: $push, within: 0.001 } }
