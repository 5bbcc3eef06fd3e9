title: Of four presses in the air, as many jump as sv_airjumps allows
ruleset: [vq3, cpm, goldsrc-kz]
mods: [air-jump]
table:
  - { allowed: 0, jumps: 1 }
  - { allowed: 1, jumps: 2 }
  - { allowed: 3, jumps: 4 }
cvars: { sv_airjumps: $allowed }
input:
  - repeat: 5
    steps:
      - { hold: [jump] }
      - { ticks: 9 }
expect:
  - { count: { jump: $jumps, air_jump: $allowed }, air_jumps_used: $allowed, never: [land] }
