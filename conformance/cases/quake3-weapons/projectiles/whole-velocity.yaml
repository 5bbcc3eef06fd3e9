title: A rocket's velocity is cut to whole numbers, and takes nothing from the shooter's
ruleset: vq3
claims: [q3.projectile.step]
start: { velocity: [300, -200, 0], weapon: rocket }
input:
  - { hold: [attack], pitch: -23.4, yaw: 131.7 }
  - { ticks: 125 } # one second
expect:
  - { from: 2, change: { px: -549 ± 0.01, py: 616 ± 0.01, pz: 357 ± 0.01 } }
