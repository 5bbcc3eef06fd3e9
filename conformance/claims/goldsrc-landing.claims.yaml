article: "GoldSrc landing"
sections:
  - section: Ground test and moving
    claims:
      - id: gs.ground.when
        verdict: holds
        says: >-
          The ground test runs before ducking is handled and again after the move.
        engine: >-
          Two downward probes on an ordinary tick.
      - id: gs.ground.after-duck
        verdict: ambiguous
        says: >-
          The ground test runs again whenever a duck completes.
        engine: >-
          Only on the ground (3 probes that tick). A duck in the air completes at once with no further test (2
          probes).
      - id: gs.ground.after-unduck
        verdict: holds
        says: >-
          The ground test runs again whenever the player stands up.
        engine: >-
          3 probes that tick, on the ground or in the air.
      - id: gs.ground.probe
        verdict: holds
        says: >-
          The test looks 2 units down; touching nothing gives a zero normal and means air.
        engine: >-
          One exception is left out: above 180 u/s upwards the player is airborne without a probe, even on a
          walkable slope.
      - id: gs.ground.threshold
        verdict: holds
        says: >-
          A surface whose normal has z below 0.7 (steeper than 45.573°) is a slide.
        engine: >-
          45.567° is ground, 45.579° is a slide.
      - id: gs.ground.slide-is-air
        verdict: holds
        says: >-
          Being on a slide is the same as being in the air.
        engine: >-
          `on_ground` is 0 on all 330 ticks of a surf.
      - id: gs.ground.snap
        verdict: holds
        says: >-
          Walkable ground within reach of the test pulls the player down onto it.
        engine: >-
          An origin at 36.96 drops to 36.03125. A 1-unit ledge is walked down; a 2-unit ledge is a fall.
      - id: gs.ground.descend
        verdict: holds
        says: >-
          So walking down a moderate slope at normal speed never leaves the ground.
        engine: >-
          At 250 u/s: no airborne tick on 30°; 89 of 140 on 45°.
      - id: gs.fly.free
        verdict: holds
        says: >-
          An unobstructed air move ends at origin + velocity × tick length.
        engine: >-
          2 units a tick at 200 u/s.
      - id: gs.fly.repeat
        verdict: holds
        says: >-
          After a collision the move goes on from the contact point, with the new velocity, for the time left.
        engine: >-
          Floor hit at 0.982 of a tick; the tick still covers its full 2 units horizontally.
      - id: gs.fly.four
        verdict: holds
        says: >-
          One tick handles up to four collisions.
        engine: >-
          Three different surfaces in one tick; a jammed tick gives up after exactly four tries.
      - id: gs.fly.clip
        verdict: holds
        says: >-
          A collision removes the part of the velocity across the surface.
        engine: >-
          484 u/s straight down onto 45° leaves 242 u/s horizontally.
      - id: gs.fly.stop
        verdict: holds
        says: >-
          If little or nothing is left along the surface, the player stops.
        engine: >-
          "Little" is per axis: a component under 0.1 u/s becomes 0.
      - id: gs.walk.free
        verdict: holds
        says: >-
          An unobstructed ground move is purely horizontal.
        engine: >-
          z stays 36.03125.
      - id: gs.walk.slope
        verdict: holds
        says: >-
          A blocked ground move can slide up a slope.
        engine: >-
          30°, 45° and 45.567° are all climbed at 250 u/s horizontally.
      - id: gs.walk.step
        verdict: holds
        says: >-
          It is also tried raised by `sv_stepsize`, moved, and lowered again.
        engine: >-
          Each stair is climbed within one tick.
      - id: gs.walk.farther
        verdict: ambiguous
        says: >-
          Of the two attempts, the one that gets farther is kept.
        engine: >-
          Distance is horizontal only, a tie goes to the stepped attempt, and a stepped attempt that does not
          come down on walkable ground is always dropped.
      - id: gs.walk.step-height
        verdict: holds
        says: >-
          Stairs of up to 18 units need no jump.
        engine: >-
          16 and 18 are climbed, 19 is not.
  - section: Landing
    claims:
      - id: gs.landing.type1
        verdict: holds
        says: >-
          Type 1: a move ends less than 2 units above a floor and the player is pulled down.
        engine: >-
          41 → 36.96 → 36.03125 within one tick, with no collision.
      - id: gs.landing.vz-reset
        verdict: erratum
        says: >-
          After types 1, 3 and 4 the vertical speed is cleared by the next tick's ground move.
        engine: >-
          `vz` is already 0 at the end of the landing tick. The path is unaffected.
      - id: gs.landing.type2
        verdict: holds
        says: >-
          Type 2: the move hits the floor, and the same tick ends on the ground.
        engine: >-
          `on_ground` is 1 on the tick of the collision.
      - id: gs.landing.same-velocity
        verdict: holds
        says: >-
          Types 1 and 2 leave the same velocity.
        engine: >-
          Both 200 u/s on landing and 192 a tick later.
      - id: gs.landing.type3-stop
        verdict: holds
        says: >-
          Type 3 (pulled onto a walkable slope) from a vertical fall stops the player dead.
        engine: >-
          Speed 0, even from 2000 u/s.
      - id: gs.landing.type3-air
        verdict: erratum
        says: >-
          With any horizontal speed, type 3 leaves the player airborne a tick later.
        engine: >-
          Only downhill and fast enough to drop 2 units in a tick: from 204 u/s on 45°, from 355 u/s on 30°.
          At 100 u/s the player stays on the ground.
      - id: gs.landing.type4
        verdict: holds
        says: >-
          Type 4 (the move hits a walkable slope) throws the player off it.
        engine: >-
          Airborne a tick later, given the same minimum speed. The landing tick ends on the ground, so fall
          damage is taken.
      - id: gs.landing.bounce-half
        verdict: holds
        says: >-
          A vertical fall at V onto 45° leaves V/2 horizontally, less 4% friction.
        engine: >-
          484 → 242 → 232.32.
      - id: gs.landing.bounce-960
        verdict: holds
        says: >-
          At the 2000 u/s limit that is 960 u/s.
        engine: >-
          999.9999, then 959.9999. It costs 312 health, so the case uses `god`.
      - id: gs.damage.starts
        verdict: holds
        says: >-
          Damage starts at a height of 164.
        engine: >-
          163: 500 u/s, no damage. 164: 508 u/s, 1 point.
      - id: gs.damage.fatal
        verdict: holds
        says: >-
          A fall of 603 kills from 100 health.
        engine: >-
          602: 972 u/s, 98 points. 603: 980 u/s, 100 points.
      - id: gs.damage.end-of-tick
        verdict: holds
        says: >-
          Touching the ground does no damage if the tick starts and ends in the air.
        engine: >-
          Health stays 100 at 692 to 904 u/s in all four techniques.
  - section: Falling without damage
    claims:
      - id: gs.edgebug.works
        verdict: holds
        says: >-
          EdgeBug: landing on the very edge of a block avoids the damage.
        engine: >-
          800 u/s to 4 u/s with health 100; half a unit outside the window, health 38.
      - id: gs.edgebug.type2
        verdict: holds
        says: >-
          It is a type 2 landing.
        engine: >-
          The move collides with the top of the block.
      - id: gs.edgebug.speed
        verdict: holds
        says: >-
          More horizontal speed makes it likelier.
        engine: >-
          For one fall the window is 0.25, 1.5 and 3.06 units wide at 50, 250 and 500 u/s (steps of 1/16).
      - id: gs.edgebug.moving
        verdict: unmeasured
        says: >-
          It can be done slowly on a moving object.
        engine: >-
          No moving entities were measured.
      - id: gs.jumpbug.works
        verdict: holds
        says: >-
          JumpBug: fall ducked, then stand up and jump just above the ground.
        engine: >-
          From 300 units: health 100, against 57 to 62 for the misses.
      - id: gs.jumpbug.window
        verdict: holds
        says: >-
          The origin must be 36 to 38 units above the ground.
        engine: >-
          36.15 and 36.75 work; 38.75 does not. Rest height is 36.03125, so the reach above it is 1.96875.
      - id: gs.jumpbug.order
        verdict: holds
        says: >-
          It works because standing up (with its ground test) comes before the jump within a tick.
        engine: >-
          The tick ends at z 38.67453 with `vz` 260.33, exactly like a jump from the floor.
      - id: gs.jumpbug.needs-type1
        verdict: holds
        says: >-
          The fall must be of type 1.
        engine: >-
          For all heights 2 to 3000, possible exactly when the plain landing is type 1.
      - id: gs.jumpbug.same-tick
        verdict: holds
        says: >-
          Standing up and jumping must fall on one particular tick.
        engine: >-
          A tick early, a tick late, or either action alone takes damage.
      - id: gs.jumpbug.scroll-unduck
        verdict: holds
        says: >-
          One tick of duck (a scroll) is followed by standing up on the next tick.
        engine: >-
          In the air and on the ground.
      - id: gs.jumpbug.scroll
        verdict: holds
        says: >-
          So a duck scroll and then a jump scroll are enough.
        engine: >-
          Health 100.
      - id: gs.jumpbug.any-speed
        verdict: holds
        says: >-
          Horizontal speed does not matter.
        engine: >-
          Works at 0, 100 and 280 u/s.
      - id: gs.jumpbug.speed-loss
        verdict: holds
        says: >-
          The bhop penalty counts the vertical speed, so a faster fall loses more horizontal speed.
        engine: >-
          The factor is 240 / 3D speed: 99.8 → 34.1 u/s when falling at 696; 280 → 172.2 at the end of a jump.
      - id: gs.jumpbug.standup
        verdict: ambiguous
        says: >-
          An accidental JumpBug in a stand-up bhop is worse than three or more ticks on the ground.
        engine: >-
          From 280 u/s it leaves 172.2. Three ground ticks leave 204.2 and four 175.0, but five leave 150.3.
      - id: gs.duckbug.works
        verdict: ambiguous
        says: >-
          DuckBug: on a type 3 fall, standing up at the right tick is enough, with no jump.
        engine: >-
          True only with the downhill speed of `gs.landing.type3-air`: health 100 at 250 u/s, 11 at 100 u/s.
      - id: gs.duckbug.place
        verdict: holds
        says: >-
          Its timing depends on where the slope is met.
        engine: >-
          Moving the start along the slope, 12 of 40 whole-unit positions allow it, in pairs 6 to 7 units
          apart.
      - id: gs.duckbug.scroll
        verdict: holds
        says: >-
          It works with a scroll as well as with a released button.
        engine: >-
          Health 100.
      - id: gs.slidebug.works
        verdict: holds
        says: >-
          SlideBug: landing at the foot of a slide avoids the damage.
        engine: >-
          Floor, then slide, in one tick at 800 u/s: health 100. Half a unit outside the window, health 38.
  - section: Heights and tick length
    claims:
      - id: gs.fall.per-tick
        verdict: holds
        says: >-
          At 100 fps a fall gains 8 u/s a tick.
        engine: >-
          `vz` −4, −12, −20, …
      - id: gs.fall.formula
        verdict: ambiguous
        says: >-
          From zero vertical speed, N ticks cover 0.04·N·(N+1).
        engine: >-
          Right to 0.0003 up to N = 250 for walking off a ledge, which leaves `vz` at −4. A player who really
          starts at `vz` 0 in the air covers 0.04·N².
      - id: gs.fall.test
        verdict: ambiguous
        says: >-
          A JumpBug is possible from H if H less the distance after [N] whole ticks is under 2.
        engine: >-
          With [N] = floor(N) it is right for every height from 2 to 2510. Read as "strictly less than N" it
          is wrong at 19 heights (26, 98, 102, …). Above 2510 it ignores the speed limit and is wrong at 82 of
          490.
      - id: gs.fall.milestones
        verdict: holds
        says: >-
          200, 400 and 2000 u/s are reached after 26, 102 and 2510 units (25, 50 and 250 ticks).
        engine: >-
          26, 102 and 2509.9999. These are the speeds during the move; the stored `vz` is 4 more, up to the
          limit.
      - id: gs.fall.terminal
        verdict: holds
        says: >-
          `sv_maxvelocity` limits the fall to 2000 u/s.
        engine: >-
          20 units a tick from tick 250. The limit is per axis.
      - id: gs.share.low
        verdict: holds
        says: >-
          Below 200 u/s (26 units) every height allows a JumpBug.
        engine: >-
          All of 2 to 27; the first gap is 28. Height 1 is no fall.
      - id: gs.share.formula
        verdict: holds
        says: >-
          Between 26 and 2510 the share of heights is 50 / (√(1 + 100h) − 1).
        engine: >-
          Heights 27 to 2510: 18.1% measured, 18.2% predicted.
      - id: gs.share.102
        verdict: holds
        says: >-
          The share is 50% at 102.
        engine: >-
          50.0% of 82 to 121.
      - id: gs.share.164
        verdict: holds
        says: >-
          It is 39.3% at 164.
        engine: >-
          37.5% of 144 to 183 (15 of 40).
      - id: gs.share.603
        verdict: holds
        says: >-
          It is 20.4% at 603.
        engine: >-
          21.2% of 563 to 642 (17 of 80).
      - id: gs.share.terminal
        verdict: holds
        says: >-
          From 2510 up it is one height in ten.
        engine: >-
          10.0%, in pairs: 2510, 2511, 2530, 2531, …
      - id: gs.height.jump
        verdict: holds
        says: >-
          A jump adds 45 units.
        engine: >-
          44.992.
      - id: gs.height.double-duck
        verdict: holds
        says: >-
          A double duck adds 18.
        engine: >-
          18 at once; 17.96 at the end of that tick.
      - id: gs.height.ducked-jump
        verdict: holds
        says: >-
          A jump from a duck adds 27.
        engine: >-
          26.992 above the standing origin.
      - id: gs.height.count-jump
        verdict: holds
        says: >-
          A double duck costs no stamina, so count jumps (single or double) add 45.
        engine: >-
          44.992 for both.
      - id: gs.height.duckbhop-after-dd
        verdict: holds
        says: >-
          A ducked bhop after a double duck adds 27.
        engine: >-
          26.992.
      - id: gs.height.bhop-fog
        verdict: holds
        says: >-
          Bhop height depends on stamina and on the ticks spent on the ground (FOG).
        engine: >-
          About 0.15 more for each further tick. The ranges below are for FOG 1, 2 and 3.
      - id: gs.height.bhop-first
        verdict: holds
        says: >-
          The first bhop reaches about 34.5 to 34.8.
        engine: >-
          34.63, 34.78; FOG 3 gives 34.93.
      - id: gs.height.bhop-later
        verdict: ambiguous
        says: >-
          Later bhops reach 33.1 to 33.4.
        engine: >-
          FOG 1: 33.44, then 33.15. FOG 2: 33.59, 33.44, 33.30. FOG 3: 33.74, then 33.59. The range fits FOG 1
          only.
      - id: gs.height.standup-first
        verdict: holds
        says: >-
          The first stand-up bhop reaches 35.5 to 35.8.
        engine: >-
          35.54, 35.69, 35.85.
      - id: gs.height.standup-later
        verdict: ambiguous
        says: >-
          Later ones reach 34.5 to 34.8.
        engine: >-
          FOG 1: 34.48, then 34.33, below the range. FOG 2: 34.63. FOG 3: 34.78.
      - id: gs.height.duckbhop-first
        verdict: holds
        says: >-
          The first ducked bhop reaches 17.5 to 17.8.
        engine: >-
          17.54, 17.69, 17.85.
      - id: gs.height.duckbhop-later
        verdict: ambiguous
        says: >-
          Later ones reach 15.1 to 15.4.
        engine: >-
          FOG 1: 15.44, then 15.15. FOG 2: 15.59, 15.44, 15.30. FOG 3: 15.89, then 15.59. The range fits FOG 1
          only.
      - id: gs.height.varying
        verdict: holds
        says: >-
          A jump or double duck can make a JumpBug possible where walking off does not.
        engine: >-
          Both do so from 400 units.
      - id: gs.height.fall-45
        verdict: holds
        says: >-
          A JumpBug is possible after falling 45 units.
        engine: >-
          A tick ends at z 36.151.
      - id: gs.height.jump-on-spot
        verdict: erratum
        says: >-
          It is not possible after a jump on the spot.
        engine: >-
          It is, at 10 ms: the 67th tick of the jump ends at z 36.251, inside the window. It also works at 4,
          8 and 9 ms, and fails at 11 and 12 ms.
      - id: gs.fps.frametime
        verdict: holds
        says: >-
          The tick length is a whole number of milliseconds: 9, 10 and 11 ms are 111.11, 100 and 90.90 fps.
        engine: >-
          The command carries whole milliseconds, and the physics sees nothing else of the frame rate.
      - id: gs.fps.rounding
        verdict: unmeasured
        says: >-
          Any real rate above 90.90 and up to 100 gives 10 ms; 100.5 gives 9 ms.
        engine: >-
          The client does this rounding, and no client was measured.
      - id: gs.fps.heights
        verdict: holds
        says: >-
          A different tick length changes which heights allow a JumpBug.
        engine: >-
          Of heights 164 to 603, 118 work at 10 ms, 130 at 9 ms (39 shared) and 108 at 11 ms (31 shared).
      - id: gs.fps.acceleration
        verdict: holds
        says: >-
          It changes acceleration too.
        engine: >-
          The first tick of a run gains 11.25, 12.5 and 13.75 u/s at 9, 10 and 11 ms.
