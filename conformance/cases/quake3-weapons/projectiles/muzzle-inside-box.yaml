title: A level shot starts inside the shooter's box, whichever way it points
ruleset: [vq3, cpm]
claims: [q3.muzzle.inside-box]
table:
  - { yaw: 0 }
  - { yaw: 90 }
  - { yaw: 180 }
  - { yaw: 225 }
  - { yaw: 270 }
# The cut to whole units takes 0.9 off both axes here, which is nearly the worst case.
start: { origin: [100.9, 100.9, 24.125], weapon: plasma }
input:
  - { hold: [attack], yaw: $yaw }
expect:
  - at: shot
    vector: [{ above: 85.9, below: 115.9 }, { above: 85.9, below: 115.9 }, 50]
