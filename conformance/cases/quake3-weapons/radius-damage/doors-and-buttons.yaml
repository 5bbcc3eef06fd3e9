title: The faintest splash sets off a door or a button, and does not push it
ruleset: vq3
claims: [q3.damage.movers]
# The blast is at y 0. Splash is measured to 2 units outside the brush.
table:
  - { class: func_button, y: 121, uses: 1 } # 119 away
  - { class: func_button, y: 122, uses: 0 }
  - { class: func_door, y: 121, uses: 1 }
  - { class: func_door, y: 122, uses: 0 }
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[256, -512, 0], [320, 512, 256]]
  objects:
    - { class: $class, box: [[240, $y, 32], [256, 160, 64]], angle: -1, health: 1 }
start: { weapon: rocket }
input:
  - { hold: [attack], until: explosion }
  - { ticks: 20 }
expect:
  - { count: { mover: $uses }, m1_x: 0, m1_y: 0 }
