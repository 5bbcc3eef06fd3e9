title: A dash in the air is free, costs an air jump, or is refused
ruleset: [vq3, goldsrc-kz]
mods: [dash]
table:
  - { cost: free, allowed: 1, dashes: 1, air_jumps: 1 }
  - { cost: air_jump, allowed: 1, dashes: 1, air_jumps: 0 }
  - { cost: air_jump, allowed: 0, dashes: 0, air_jumps: 0 }
  - { cost: never, allowed: 1, dashes: 0, air_jumps: 1 }
cvars: { sv_dash: 600, sv_dash_in_air: $cost, sv_airjumps: $allowed }
start: { origin: [0, 0, 500] }
input:
  - { hold: [dash] }
  - { hold: [jump] }
expect:
  - { count: { dash: $dashes, air_jump: $air_jumps } }
