title: Held jump hops again on landing with sv_autohop, and not without
ruleset: [vq3, cpm, goldsrc-kz]
mods: [auto-hop]
table:
  - { on: 1, jumps: 2 }
  - { on: 0, jumps: 1 }
cvars: { sv_autohop: $on }
input:
  - { ticks: 110, hold: [jump] }
expect:
  - { count: { jump: $jumps } }
