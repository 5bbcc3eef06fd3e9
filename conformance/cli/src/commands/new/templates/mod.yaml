title: A boosted jump rises above 80 units
ruleset: [{{ Vec::from_iter(strafekit_builtin::names())|join(", ") }}]
mods: [{{ word }}.rhai]
cvars: { sv_{{ stem }}_boost: 100 }
input:
  - { hold: [jump], until: land }
expect:
  - { at: boost, amount: 100, {{ stem }}_count: 1 }
  - { apex: { above: 80 } }

