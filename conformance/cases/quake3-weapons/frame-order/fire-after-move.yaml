title: A shot starts from where the player is after that tick's move
ruleset: [vq3, cpm]
claims: [q3.frame.fire-last]
start: { origin: [-50.7, 80.6, 24.125], velocity: [300, -200, 0], weapon: rocket }
input:
  - { hold: [attack], pitch: -23.4, yaw: 131.7 }
expect:
  # From where the tick began, the muzzle would be at (-58, 89, 55).
  - { at: shot, x: -48.4 ± 0.05, y: 79.1 ± 0.05, vector: [-56, 88, 55] }
