title: Jumping at 301 u/s cuts the speed to 240
ruleset: goldsrc-kz
world:
  map: kz_lab
  entities: [func_wall, func_ladder]
start:
  origin: [0, 0, 36.03125]
  velocity: [301, 0, 0]
recording: bhop-overspeed.csv
