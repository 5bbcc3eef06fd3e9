title: A ducked landing keeps most of its speed with sv_crouchslide, and little without
ruleset: [vq3, cpm, goldsrc-kz]
mods: [crouch-slide]
table:
  - { on: 1, left: { above: 240 } }
  - { on: 0, left: { below: 90 } }
cvars: { sv_crouchslide: $on }
start: { origin: [0, 0, 60], velocity: [300, 0, 0], ducked: true }
input:
  - { hold: [duck], until: land }
  - { ticks: 35, hold: [duck] }
expect:
  # 35 ticks of friction leave about a fifth of the 300 ups, and at a tenth of the rate over 250.
  - { count: { crouch_slide: $on }, speed: $left }
