# A floor, and a player who runs and jumps on it. `bench` adds the ruleset and more brushes.
input:
  - repeat: 10
    steps:
      - { ticks: 99, hold: forward, turn: 0.5 }
      - { hold: jump }
world:
  brushes:
    - box: [[-8192, -8192, -64], [8192, 8192, 0]]
