title: An accidental JumpBug in a stand-up bhop cuts 280 u/s to 172
ruleset: goldsrc-kz
claims: [gs.jumpbug.standup, gs.jumpbug.speed-loss, gs.jumpbug.any-speed]
start: { velocity: [280, 0, 0] }
input:
  - { hold: [jump] }
  - { hold: [duck], until: { z: { below: 38 }, vz: { below: 0 } } }
  - { hold: [jump] }
expect:
  - { at: jumpbug, speed: 172.2 ± 0.05 }
