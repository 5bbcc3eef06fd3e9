title: Strafing towards the steep face of a right-angled junction takes 300 u/s to 378
ruleset: goldsrc-kz
claims: [gs.junction.strafe]
world: { map: kz_lab, entities: [] }
start: { origin: [-2520, -2301, 150], velocity: [300, 0, 0], ducked: true }
input:
  - { ticks: 60, hold: [duck] }
  - { ticks: 150, hold: [duck, left], yaw: -4.2, turn: 0.0063 }
expect:
  - { at: 60, speed: 300 }
  - { speed: 378 ± 0.5, on_ground: false }
