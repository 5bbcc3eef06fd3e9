title: A jump while running down a ramp replaces the downward speed
ruleset: [vq3, cpm]
claims: [cpm.jump.ramp]
world:
  brushes:
    - { box: [[64, -512, 0], [576, 512, 256]], rises: +x }
start: { origin: [497, 0, 248.2] }
input:
  - { ticks: 40, hold: [forward], yaw: 180 }
  - { hold: [forward, jump] }
expect:
  - { at: jump - 1, vz: -143 } # of 320 ups along the ramp
  - { at: jump, amount: 270 }
