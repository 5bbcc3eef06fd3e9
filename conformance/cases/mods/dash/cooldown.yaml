title: A dash needs a fresh press, at least 800 ms after the last
ruleset: [goldsrc-kz, half-life]
mods: [dash]
cvars: { sv_dash: 600 }
input:
  - { ticks: 100, hold: [dash] }
  - { ticks: 1 }
  - { hold: [dash] }
  - { ticks: 77 }
  - { hold: [dash] }
  - { ticks: 1 }
  - { hold: [dash] }
expect:
  - { ticks: { dash: [1, 102, 182] } }
