title: A direct hit on another player has no factor
ruleset: cpm
claims: [cpm.rocket.self-only]
start:
  weapon: rocket
  targets: [{ origin: [300, 0, 24.125], health: 200 }]
input:
  - { hold: [attack], until: explosion }
expect:
  - { at: t1_knockback.direct, t1_vx: 500 }
