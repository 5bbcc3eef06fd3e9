article: "GoldSrc junctions and WallBug"
sections:
  - section: Junctions and WallBug
    claims:
      - id: gs.junction.duck-slide
        verdict: holds
        says: >-
          Some junctions can be slid ducked with no loss of speed.
        engine: >-
          300 u/s kept to the end; standing, friction stops the player.
      - id: gs.junction.tree
        verdict: holds
        says: >-
          Where a slide meets a walkable plane, the compiled tree decides whether the junction is ground.
        engine: >-
          Mirror images of one 53°/37° groove differ.
      - id: gs.junction.hulls
        verdict: holds
        says: >-
          Standing and ducked have their own trees, so a junction may slide in one stance or in both.
        engine: >-
          All four outcomes occur in `kz_lab`.
      - id: gs.junction.pixelwalk
        verdict: holds
        says: >-
          A trace can report either of two planes, depending on their order (pixelwalk).
        engine: >-
          Within 1/32 above a seam the hidden top face is hit and the fall stops, with `on_ground` 0. It
          needed a `func_wall` on a world block; two world blocks leave no seam.
      - id: gs.junction.planes
        verdict: holds
        says: >-
          Collisions with no movement between them are resolved together.
        engine: >-
          Two planes give a slide along the crease; three stop the player.
      - id: gs.junction.acute
        verdict: holds
        says: >-
          Under 90°, sliding along either plane leads into the other, so the crease is followed.
        engine: >-
          60° and 80° brake. 120° does not: it gains 3.82 to 3.90 u/s a tick downhill, against 3.84 for a free
          slide.
      - id: gs.junction.crease
        verdict: ambiguous
        says: >-
          The velocity becomes its projection onto the crease.
        engine: >-
          A true projection would lose nothing. The crease direction is not made unit length, so the result is
          the projection times sin² of the angle.
      - id: gs.junction.braking
        verdict: holds
        says: >-
          The narrower the junction, the faster it brakes.
        engine: >-
          Each tick keeps 0.75 of the speed at 60° and 0.9699 at 80°.
      - id: gs.junction.right-angle
        verdict: holds
        says: >-
          At exactly 90° no speed is lost.
        engine: >-
          300 u/s throughout. A level 90° junction can have only one slide face.
      - id: gs.junction.strafe
        verdict: holds
        says: >-
          A strafe key can add speed there.
        engine: >-
          300 → 378 u/s in 150 ticks, pressing towards the steep face.
      - id: gs.wallbug.works
        verdict: holds
        says: >-
          WallBug: pressing gently into an oblique wall stops a fall.
        engine: >-
          256 u/s to rest for 118 ticks; the fall resumes when the keys change. 406 of 600 random tries
          jammed.
      - id: gs.wallbug.barrier
        verdict: holds
        says: >-
          A move too short to reach the wall gets inside the 0.03125 margin.
        engine: >-
          Down to 0.0002 from an axial wall. Jams began at most 0.0004 from the wall. Pressing square into it
          never gets that close.
      - id: gs.wallbug.keys
        verdict: ambiguous
        says: >-
          Getting inside the margin takes ducking and two keys.
        engine: >-
          That is one way. With one key at a random angle, 218 of 314 standing tries and 188 of 286 ducked
          tries jammed.
      - id: gs.wallbug.facing
        verdict: holds
        says: >-
          It works with the back, the face or the side to the wall.
        engine: >-
          All three.
      - id: gs.wallbug.rounding
        verdict: holds
        says: >-
          The cause is rounding in the distance to a plane that is not axial.
        engine: >-
          In 391 of 406 jams the end of the move was not behind the plane in exact arithmetic, but was in
          `f32`.
      - id: gs.wallbug.cause
        verdict: erratum
        says: >-
          The point-contents test then reports the player inside the brush.
        engine: >-
          The player was inside solid in none of 406 jams. The wrong sign is the trace's own distance for the
          end of the move, which makes an ordinary hit at fraction 0. An x87 build was not measured.
      - id: gs.wallbug.zeroed
        verdict: holds
        says: >-
          The same plane is hit repeatedly, and either the crease rule or four fruitless tries zero the
          velocity.
        engine: >-
          59 jams by the first route, 347 by the second. The tick ends with `vz` −4.
      - id: gs.wallbug.axial
        verdict: holds
        says: >-
          Planes along the axes do not jam.
        engine: >-
          0 of 300 tries.
      - id: gs.wallbug.slides
        verdict: holds
        says: >-
          Any other plane can, slides included.
        engine: >-
          46 of 1,500 steered runs down an oblique slide; 1 of 1,500 on a 60° surf ramp; none of 450 with no
          key held.
      - id: gs.maps.examples
        verdict: unmeasured
        says: >-
          The named demos and maps show these techniques (both documents).
        engine: >-
          Those demos and maps were not available.
