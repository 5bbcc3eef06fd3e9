title: Standing up ends a slide, and landing upright starts none
ruleset: [vq3, cpm, goldsrc-kz]
mods: [crouch-slide]
cvars: { sv_crouchslide: 1 }
start: { origin: [0, 0, 60], velocity: [300, 0, 0], ducked: true }
input:
  - { hold: [duck], until: land }
  - { ticks: 5, hold: [duck] }
  - { ticks: 2 }
  - { hold: [jump], until: land }
expect:
  - { at: stand_up - 1, slide_ms: { above: 500 } }
  - { from: stand_up + 1, slide_ms: 0 }
  - { count: { land: 2, crouch_slide: 1 } }
