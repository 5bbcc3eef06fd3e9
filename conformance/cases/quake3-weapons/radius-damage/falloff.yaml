title: Splash falls off in a straight line, and the shooter loses half of it in health
ruleset: [vq3, cpm]
claims: [q3.splash.falloff]
# The blast is 1 in front of the wall, and the player's bounds end at x 16.
table:
  - { wall: 17, push: 500, health: 50 } # 0 away: 100 points
  - { wall: 47, push: 375, health: 63 } # 30 away: 75
  - { wall: 77, push: 250, health: 75 } # 60 away: 50
  - { wall: 135, push: 5, health: 99 } # 118 away: 1
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[$wall, -256, 0], [200, 256, 256]]
start: { weapon: bfg } # a rocket's blast, without CPM's extra push
input:
  - { hold: [attack], until: explosion }
expect:
  - { at: knockback, amount: { about: $push, within: 0.001 }, health: $health }
