title: A move on open ground is level, whatever the view and the vertical speed
ruleset: goldsrc-kz
claims: [gs.walk.free]
start: { velocity: [0, 0, 100] }
input:
  - { ticks: 60, hold: [forward], pitch: -45 }
expect:
  - { from: 1, z: 36.03125, vz: 0 }
  - { speed: 250 ± 0.001 }
