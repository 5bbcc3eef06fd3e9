title: An automatic hop comes on the tick after the landing, before any friction
ruleset: [vq3, cpm, goldsrc-kz]
mods: [auto-hop]
cvars: { sv_autohop: 1 }
start: { velocity: [250, 0, 0] }
input:
  - { hold: [jump], until: land }
  - { hold: [jump] }
expect:
  - { at: land + 1, happens: jump, vx: 250 }
