title: A CPM jump while running up a ramp adds 270 to the upward speed
ruleset: [vq3, cpm]
claims: [cpm.jump.ramp]
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
    - { box: [[64, -512, 0], [576, 512, 256]], rises: +x }
input:
  - { ticks: 80, hold: [forward] }
  - { hold: [forward, jump] }
expect:
  - { at: jump - 1, vz: 143 } # of 320 ups along the ramp
  - { only: cpm, at: jump, amount: 413 }
  - { only: vq3, at: jump, amount: 270 }
