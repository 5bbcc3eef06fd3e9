title: A landing gives the air jump back
ruleset: [vq3, cpm, goldsrc-kz]
mods: [air-jump]
cvars: { sv_airjumps: 1 }
input:
  - repeat: 2
    steps:
      - { hold: [jump] }
      - { ticks: 20 }
      - { hold: [jump] }
      - { until: land }
expect:
  - { at: land - 1, air_jumps_used: 1 }
  - { at: land, air_jumps_used: 0 }
  - { count: { air_jump: 2 } }
