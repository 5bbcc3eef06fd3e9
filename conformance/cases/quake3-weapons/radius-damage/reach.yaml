title: A blast reaches to the faces of the cube around it, but not into the corners
ruleset: [vq3, cpm]
claims: [q3.splash.search-box]
start:
  weapon: bfg # a rocket's blast, without CPM's extra push
  # The blast is at (1, 0, 1), and a player's bounds reach 16 to each side.
  targets:
    - { origin: [135, 0, 24.125] } # 118 away along x
    - { origin: [0, -134, 24.125] } # 118 away along y
    - { origin: [117, 116, 24.125] } # 100 along each, so 141 away
input:
  - { hold: [attack], pitch: 87, until: explosion }
expect:
  - { t1_health: 99, t2_health: 99, t3_health: 100 }
