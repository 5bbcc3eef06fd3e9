title: "Double duck: one tick of duck pops the player up 18 units"
ruleset: goldsrc-kz
claims: [gs.height.double-duck, gs.jumpbug.scroll-unduck]
world:
  map: kz_lab
  entities: [func_wall, func_ladder]
start:
  origin: [0, 0, 36.03125]
recording: double-duck.csv
