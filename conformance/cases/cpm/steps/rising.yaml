title: Soon after a jump, a CPM player steps onto a ledge while still rising
ruleset: [vq3, cpm]
claims: [cpm.step.rising]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - box: [[60, -256, 0], [512, 256, 40]]
start: { velocity: [400, 0, 0] }
input:
  - { hold: [jump] }
  - { ticks: 14 } # to the ledge
expect:
  - { at: end - 1, vz: { above: 0 } }
  - { only: cpm, happens: step, z: 64.125, vx: 400 }
  - { only: vq3, never: step, vx: 0 }
