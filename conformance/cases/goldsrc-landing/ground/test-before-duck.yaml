title: The ground is looked for before a duck begins, so a player within its reach ducks slowly
ruleset: goldsrc-kz
claims: [gs.ground.when]
# A duck takes time on the ground and none in the air. Everyone counts as airborne before tick 1.
table:
  - { z: 37.5, on_ground: true, ducked: false }
  - { z: 38.5, on_ground: false, ducked: true }
start: { origin: [0, 0, $z] }
input:
  - { hold: [duck] }
expect:
  - { on_ground: $on_ground, ducked: $ducked }
