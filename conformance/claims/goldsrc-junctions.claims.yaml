# The copy of the article that we have gives no title or author, so it is named by its subject.
article: "GoldSrc: slides at junctions, and WallBug"
sections:
  - section: Junctions
    claims:
      - id: gs.junction.duck-slide
        verdict: holds
        says: >-
          A ducked player can slide along some junctions of two planes with no loss of speed.
      - id: gs.junction.tree
        verdict: holds
        says: >-
          Where a slide meets a walkable plane, the map's compiled tree decides whether the junction
          is ground.
        engine: >-
          Two grooves that mirror each other, with faces of 53° and 37°, can differ.
      - id: gs.junction.hulls
        verdict: holds
        says: >-
          Standing and ducked players have separate trees, so a junction may be a slide in one
          stance or in both.
        engine: >-
          It can also be ground in both. The map `kz_lab` has all four kinds.
      - id: gs.junction.pixelwalk
        verdict: holds
        says: >-
          A trace can report either of two planes, depending on their order in the tree, as in a
          pixelwalk.
        engine: >-
          Within 1/32 above a seam in a wall, the hidden top of the lower block stops a fall, and
          the player stays airborne. The seam measured is a `func_wall` on a world block; two world
          blocks left none.
      - id: gs.junction.planes
        verdict: holds
        says: >-
          Collisions with no movement between them are resolved together.
        engine: >-
          Two planes give a slide along their crease, and three stop the player.
      - id: gs.junction.acute
        verdict: holds
        says: >-
          In a junction narrower than 90°, sliding along either plane leads into the other, so the
          player follows the crease.
        engine: >-
          Junctions of 60° and 80° brake. One of 120° does not: downhill it gains 3.82 to 3.90 u/s a
          tick, against 3.84 on an open slide.
      - id: gs.junction.crease
        verdict: ambiguous
        says: >-
          In a narrow junction, the velocity becomes its projection onto the crease.
        engine: >-
          A true projection would keep all the speed along the crease. The engine does not scale the
          crease's direction to unit length, so it keeps that speed times the squared sine of the
          junction's angle, on every tick.
      - id: gs.junction.braking
        verdict: holds
        says: >-
          The narrower a junction, the faster it brakes.
        engine: >-
          Each tick keeps 0.75 of the speed at 60°, and 0.9699 at 80°.
      - id: gs.junction.right-angle
        verdict: holds
        says: >-
          A junction of exactly 90° costs no speed.
        engine: >-
          If it runs level, only one of its faces can be steep enough to be a slide.
      - id: gs.junction.strafe
        verdict: holds
        says: >-
          A strafe key can add speed along a junction of 90°.
        engine: >-
          Pressing towards the steep face takes 300 u/s to 378 in 150 ticks.
  - section: WallBug
    claims:
      - id: gs.wallbug.works
        verdict: holds
        says: >-
          Pressing gently into an oblique wall can stop a fall: a WallBug.
        engine: >-
          The fall resumes when the keys change. Of 600 random tries, 406 jammed.
      - id: gs.wallbug.barrier
        verdict: holds
        says: >-
          A move too short to reach a wall gets inside the margin of 1/32 that normally keeps the
          player off it.
        engine: >-
          Jams began at most 0.0004 from the wall. Pressing square into a wall never gets that
          close.
      - id: gs.wallbug.keys
        verdict: ambiguous
        says: >-
          Getting inside a wall's margin for a WallBug takes ducking and two movement keys.
        engine: >-
          That is only one way. With one key at a random angle, 218 of 314 standing tries jammed,
          and 188 of 286 ducked ones.
      - id: gs.wallbug.facing
        verdict: holds
        says: >-
          A WallBug works with the back, the face or the side to the wall.
      - id: gs.wallbug.rounding
        verdict: holds
        says: >-
          A WallBug comes from rounding in the distance to a plane that does not lie along the axes.
        engine: >-
          In 391 of 406 jams, the end of the move was behind the plane in 32-bit floats and not in
          exact arithmetic.
      - id: gs.wallbug.cause
        verdict: erratum
        says: >-
          In a WallBug, the test of what lies at a point wrongly finds the player inside the wall.
        engine: >-
          The player was inside solid in none of 406 jams. It is the trace that puts the end of the
          move behind the plane, which makes an ordinary hit at the very start of the move. A build
          with x87 arithmetic was not measured.
      - id: gs.wallbug.zeroed
        verdict: holds
        says: >-
          In a WallBug the same plane is hit repeatedly, until either the crease of that plane with
          itself or four fruitless tries zero the velocity.
        engine: >-
          Of 406 jams, 59 came the first way and 347 the second. The tick still ends falling at 4
          u/s.
      - id: gs.wallbug.axial
        verdict: holds
        says: >-
          Planes that lie along the axes do not jam.
        engine: >-
          None of 300 tries did.
      - id: gs.wallbug.slides
        verdict: holds
        says: >-
          Any plane that does not lie along the axes can jam the player, slides included.
        engine: >-
          Of 1,500 steered runs each, 46 jammed on an oblique slide and 1 on a 60° surf ramp. None
          of 450 did with no key held.
  - section: Examples
    claims:
      - id: gs.maps.examples
        verdict: unmeasured
        says: >-
          The demos and maps named in this article, and in the one on EdgeBug and JumpBug, show
          these techniques.
        no_case: >-
          Those demos and maps were not available.
