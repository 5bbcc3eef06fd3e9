title: A press in the air kicks off a wall within 8 units, and not off one further away
ruleset: [vq3, cpm, goldsrc-kz]
mods: [wall-jump]
table:
  - { wall: 22, on: 1, kicks: 1, vx: -200 }
  - { wall: 25, on: 1, kicks: 0, vx: 0 }
  - { wall: 22, on: 0, kicks: 0, vx: 0 }
cvars: { sv_walljump: $on }
world:
  brushes:
    - box: [[$wall, -512, 0], [128, 512, 1024]]
start: { origin: [0, 0, 500], velocity: [0, 100, 0] }
input:
  - { ticks: 5 }
  - { hold: [jump] }
expect:
  - { count: { wall_jump: $kicks, jump: $kicks }, vx: $vx, vy: 100 }
