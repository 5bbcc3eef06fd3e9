title: A slide runs out after 600 ms, and the usual friction stops the player
ruleset: [vq3, cpm, goldsrc-kz]
mods: [crouch-slide]
cvars: { sv_crouchslide: 1 }
start: { origin: [0, 0, 60], velocity: [300, 0, 0], ducked: true }
input:
  - { hold: [duck], until: land }
  - { ticks: 130, hold: [duck] }
expect:
  # 600 ms are 75 ticks of 8 ms, or 60 of 10. A tenth of Quake 3's friction leaves about 209 ups.
  - { at: crouch_slide, slide_ms: 600, amount: 300 }
  - { only: vq3, at: land + 74, slide_ms: 8, speed: { above: 200 } }
  - { only: goldsrc-kz, at: land + 59, slide_ms: 10, speed: { above: 200 } }
  - { slide_ms: 0, speed: 0 }
