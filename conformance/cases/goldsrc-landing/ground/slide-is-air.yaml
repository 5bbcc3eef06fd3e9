title: On a slide there is no friction and no jumping, as in the air
ruleset: goldsrc-kz
claims: [gs.ground.slide-is-air]
world:
  brushes:
    - { box: [[-500, -256, -866], [500, 256, 866]], rises: -x }  # 60°
start: { origin: [0, 0, 64], velocity: [0, 300, 0] }
input:
  - { ticks: 30 }
  - { ticks: 30, hold: [jump] }
expect:
  - { from: 31, happens: contact, never: jump }
  - { from: 1, on_ground: false, vy: 300 }
