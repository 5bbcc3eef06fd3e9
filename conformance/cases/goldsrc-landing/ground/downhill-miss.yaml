title: Running down a 45° slope outruns the pull of the ground test
ruleset: goldsrc-kz
claims: [gs.ground.descend]
world:
  brushes:
    # A 45° slope. At x 0, a player rests on it at z 52.04.
    - { box: [[-1024, -256, -1024], [1024, 256, 1024]], rises: -x }
start: { origin: [0, 0, 53] }
input:
  - { hold: [forward], until: leave_ground }
expect:
  # From 196 u/s, a tick's run leaves the slope more than 2 units below.
  - { at: leave_ground, speed: { above: 195.6, at_most: 250 } }
  - { at: leave_ground - 1, speed: { below: 195.6 } }
