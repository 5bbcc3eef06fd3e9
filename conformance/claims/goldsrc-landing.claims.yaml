# The copy of the article that we have gives no title or author, so it is named by its subject.
article: "GoldSrc: EdgeBug and JumpBug physics"
sections:
  - section: The ground test
    claims:
      - id: gs.ground.when
        verdict: holds
        says: >-
          The game looks for ground before it handles ducking, and again after the move.
      - id: gs.ground.after-duck
        verdict: ambiguous
        says: >-
          The game looks for ground again whenever a duck completes.
        engine: >-
          It does so only for a duck on the ground. A duck in the air completes at once, with no
          further test.
      - id: gs.ground.after-unduck
        verdict: holds
        says: >-
          The game looks for ground again whenever the player stands up.
        engine: >-
          It does so on the ground and in the air.
      - id: gs.ground.probe
        verdict: holds
        says: >-
          The ground test looks 2 units down. If it touches nothing, the player is in the air.
        engine: >-
          There is one exception: a player who rises faster than 180 u/s is airborne without a test,
          even on a walkable slope.
      - id: gs.ground.threshold
        verdict: holds
        says: >-
          A surface steeper than 45.573°, whose normal has a z below 0.7, is a slide.
        engine: >-
          45.567° is ground, and 45.579° is a slide.
      - id: gs.ground.slide-is-air
        verdict: holds
        says: >-
          A player on a slide counts as being in the air.
      - id: gs.ground.snap
        verdict: holds
        says: >-
          The ground test pulls the player down onto walkable ground that is within its reach.
        engine: >-
          A 1-unit ledge is walked down, and a 2-unit ledge is a fall.
      - id: gs.ground.descend
        verdict: holds
        says: >-
          Walking down a moderate slope at normal speed never leaves the ground.
        engine: >-
          At 250 u/s that is true of 30°, and not of 45°.
  - section: Moving
    claims:
      - id: gs.fly.free
        verdict: holds
        says: >-
          With nothing in the way, a move in the air covers the velocity times the tick's length.
      - id: gs.fly.repeat
        verdict: holds
        says: >-
          After a collision, the move goes on from the point of contact, with the new velocity, for
          the time that is left.
      - id: gs.fly.four
        verdict: holds
        says: >-
          One tick handles up to four collisions.
        engine: >-
          A move that is still blocked after the fourth gives up.
      - id: gs.fly.clip
        verdict: holds
        says: >-
          A collision removes the part of the velocity that is across the surface.
      - id: gs.fly.stop
        verdict: holds
        says: >-
          If a collision leaves little or no speed along the surface, the player stops.
        engine: >-
          Each axis is judged alone: a component under 0.1 u/s becomes 0.
      - id: gs.walk.free
        verdict: holds
        says: >-
          With nothing in the way, a move on the ground is level.
      - id: gs.walk.slope
        verdict: holds
        says: >-
          A blocked move on the ground can slide up a slope.
        engine: >-
          Slopes of 30°, 45° and 45.567° are all climbed at 250 u/s, measured level.
      - id: gs.walk.step
        verdict: holds
        says: >-
          A blocked move on the ground is also tried raised by `sv_stepsize`, and then lowered
          again.
        engine: >-
          A stair is climbed within one tick.
      - id: gs.walk.farther
        verdict: ambiguous
        says: >-
          A blocked move on the ground is tried both level and raised by a step, and the attempt
          that gets farther is kept.
        engine: >-
          Only horizontal distance counts, and a tie goes to the raised attempt. A raised attempt
          that does not come down on walkable ground is always dropped.
      - id: gs.walk.step-height
        verdict: holds
        says: >-
          Stairs of up to 18 units need no jump.
  - section: Landing
    claims:
      - id: gs.landing.type1
        verdict: holds
        says: >-
          In a type 1 landing, a move ends less than 2 units above a level floor, and the player is
          pulled down.
      - id: gs.landing.vz-reset
        verdict: erratum
        says: >-
          When a landing pulls the player down or meets a slope (types 1, 3 and 4), the next tick's
          move clears the vertical speed.
        engine: >-
          The vertical speed is already 0 at the end of the landing's own tick. The path is the same
          either way.
      - id: gs.landing.type2
        verdict: holds
        says: >-
          In a type 2 landing, the move hits a level floor, and the same tick ends on the ground.
      - id: gs.landing.same-velocity
        verdict: holds
        says: >-
          Landings of types 1 and 2 leave the same velocity.
      - id: gs.landing.type3-stop
        verdict: holds
        says: >-
          A vertical fall that is pulled down onto a walkable slope (type 3) stops dead.
        engine: >-
          It does so even from 2000 u/s.
      - id: gs.landing.type3-air
        verdict: erratum
        says: >-
          A player with any horizontal speed who is pulled down onto a walkable slope (type 3) is
          airborne again a tick later.
        engine: >-
          That takes a course downhill, fast enough for the slope to drop 2 units in a tick: 204 u/s
          on 45°, and 355 u/s on 30°. A slower player stays on the ground.
      - id: gs.landing.type4
        verdict: holds
        says: >-
          A move that hits a walkable slope (type 4) throws the player off it.
        engine: >-
          The player is airborne a tick later, given enough speed downhill: 204 u/s on 45°. The
          landing's own tick ends on the ground, so the fall hurts.
      - id: gs.landing.bounce-half
        verdict: holds
        says: >-
          A vertical fall that hits a 45° slope leaves at half its speed, less 4% for friction.
      - id: gs.landing.bounce-960
        verdict: holds
        says: >-
          A bounce off a 45° slope at the 2000 u/s limit leaves at 960 u/s.
        engine: >-
          It costs 312 health.
      - id: gs.damage.starts
        verdict: holds
        says: >-
          Fall damage starts at a height of 164 units.
        engine: >-
          From 163 the player lands at 500 u/s, unhurt. From 164 it is 508 u/s and 1 point.
      - id: gs.damage.fatal
        verdict: holds
        says: >-
          A fall of 603 units kills a player with 100 health.
        engine: >-
          From 602 the player lands at 972 u/s and loses 98 points. From 603 it is 980 u/s and 100
          points.
  - section: Falling without damage
    claims:
      - id: gs.damage.end-of-tick
        verdict: holds
        says: >-
          Touching the ground does no damage if the tick starts and ends in the air.
      - id: gs.edgebug.works
        verdict: holds
        says: >-
          Landing on the very edge of a block avoids fall damage: an EdgeBug.
      - id: gs.edgebug.type2
        verdict: holds
        says: >-
          An EdgeBug is a type 2 landing: the move hits the top of the block.
      - id: gs.edgebug.speed
        verdict: holds
        says: >-
          More horizontal speed makes an EdgeBug likelier.
        engine: >-
          For one fall, the starts that work span 0.25, 1.5 and 3.06 units at 50, 250 and 500 u/s,
          measured in sixteenths of a unit.
      - id: gs.edgebug.moving
        verdict: holds
        says: >-
          On a moving object, an EdgeBug needs little horizontal speed.
        engine: >-
          It works at 10 u/s, but not at 0. Fall damage is settled before anything moves, so the
          player's own speed must carry them off the edge. A train then slides back under a player
          who left its front.
      - id: gs.jumpbug.works
        verdict: holds
        says: >-
          Falling ducked, and then standing up and jumping just above the ground, avoids fall
          damage: a JumpBug.
      - id: gs.jumpbug.window
        verdict: holds
        says: >-
          For a JumpBug, a tick must end with the origin 36 to 38 units above the ground.
        engine: >-
          A player rests at 36.03125, so the window reaches 1.96875 above that.
      - id: gs.jumpbug.order
        verdict: holds
        says: >-
          A JumpBug works because standing up, with its ground test, comes before jumping within a
          tick.
        engine: >-
          The tick ends exactly as a jump from the floor does.
      - id: gs.jumpbug.needs-type1
        verdict: holds
        says: >-
          A JumpBug needs a fall that would otherwise be a type 1 landing.
        engine: >-
          For every whole height from 2 to 3000, it is possible exactly when the plain landing is of
          type 1.
      - id: gs.jumpbug.same-tick
        verdict: holds
        says: >-
          For a JumpBug, standing up and jumping must both fall on one particular tick.
        engine: >-
          A tick early, a tick late, or either action alone takes the damage.
      - id: gs.jumpbug.scroll-unduck
        verdict: holds
        says: >-
          One tick of duck, as from a scroll wheel, is followed by standing up on the next tick.
        engine: >-
          That is so in the air and on the ground.
      - id: gs.jumpbug.scroll
        verdict: holds
        says: >-
          One scroll of duck and then one of jump are enough for a JumpBug.
      - id: gs.jumpbug.any-speed
        verdict: holds
        says: >-
          A JumpBug works at any horizontal speed.
      - id: gs.jumpbug.speed-loss
        verdict: holds
        says: >-
          The penalty for jumping too fast counts vertical speed, so the faster the fall, the more
          horizontal speed a JumpBug loses.
        engine: >-
          Above 300 u/s in all three axes together, the speed is scaled by 240 over that figure. A
          fall at 696 u/s cuts 99.8 u/s to 34.1.
      - id: gs.jumpbug.standup
        verdict: ambiguous
        says: >-
          An accidental JumpBug in a stand-up bhop costs more speed than three or more ticks on the
          ground.
        engine: >-
          It costs more than three or four ticks, and less than five. From 280 u/s, the JumpBug
          leaves 172.2; three ticks on the ground leave 204.2, four 175.0 and five 150.3.
      - id: gs.duckbug.works
        verdict: ambiguous
        says: >-
          In a fall that would be pulled down onto a slope (type 3), standing up on the right tick
          avoids the damage with no jump: a DuckBug.
        engine: >-
          The player must also be moving downhill fast enough to leave the slope in that tick: 204
          u/s on 45°, and 355 u/s on 30°. A fall that is harmless at 250 u/s costs 89 health at 100
          u/s.
      - id: gs.duckbug.place
        verdict: holds
        says: >-
          The timing of a DuckBug depends on where the slope is met.
        engine: >-
          For one fall, 12 of 40 starts a unit apart allow it, in pairs 6 to 7 units apart.
      - id: gs.duckbug.scroll
        verdict: holds
        says: >-
          A DuckBug works with a scroll of duck, as well as by letting go of the key.
      - id: gs.slidebug.works
        verdict: holds
        says: >-
          Landing at the very foot of a slide avoids fall damage: a SlideBug.
        engine: >-
          The move hits the floor and then the slide, within one tick.
  - section: Heights
    claims:
      - id: gs.fall.per-tick
        verdict: holds
        says: >-
          At 100 fps, a fall gains 8 u/s on every tick.
      - id: gs.fall.formula
        verdict: ambiguous
        says: >-
          From zero vertical speed, N ticks of falling cover 0.04·N·(N+1) units.
        engine: >-
          That is right, up to N = 250, for a player who walks off a ledge and so starts at 4 u/s
          downward. From true rest in the air, N ticks cover 0.04·N².
      - id: gs.fall.test
        verdict: ambiguous
        says: >-
          To see whether height H allows a JumpBug, solve 0.04·N·(N+1) = H and take the nearest
          whole number below N. It does if that many ticks fall less than 2 units short of H.
        engine: >-
          The test is right for every whole height from 2 to 2510 if a whole N is kept as it is.
          Taking the number strictly below is wrong at 19 heights, such as 26, 98 and 102. Above
          2510 the test ignores the speed limit, and is wrong at 82 of the 490 heights up to 3000.
      - id: gs.fall.milestones
        verdict: holds
        says: >-
          A fall reaches 200, 400 and 2000 u/s after 26, 102 and 2510 units, which take 25, 50 and
          250 ticks.
        engine: >-
          These are the speeds during the move. Each tick ends 4 u/s faster, up to the limit.
      - id: gs.fall.terminal
        verdict: holds
        says: >-
          `sv_maxvelocity` limits a fall to 2000 u/s.
        engine: >-
          The limit applies to each axis alone.
      - id: gs.share.low
        verdict: holds
        says: >-
          Every height up to 26 units, where a fall is slower than 200 u/s, allows a JumpBug.
        engine: >-
          All whole heights from 2 to 27 do, and 28 does not. A height of 1 is no fall.
      - id: gs.share.formula
        verdict: holds
        says: >-
          Near a height h between 26 and 2510, the share of heights that allow a JumpBug is 50 /
          (√(1 + 100h) − 1).
        engine: >-
          Of the whole heights from 27 to 2510, 18.1% do. The formula predicts 18.2%.
      - id: gs.share.102
        verdict: holds
        says: >-
          Near 102 units, 50% of heights allow a JumpBug.
        engine: >-
          Of the whole heights from 82 to 121, 20 of 40 do.
      - id: gs.share.164
        verdict: holds
        says: >-
          Near 164 units, 39.3% of heights allow a JumpBug.
        engine: >-
          Of the whole heights from 144 to 183, 15 of 40 do: 37.5%.
      - id: gs.share.603
        verdict: holds
        says: >-
          Near 603 units, 20.4% of heights allow a JumpBug.
        engine: >-
          Of the whole heights from 563 to 642, 17 of 80 do: 21.2%.
      - id: gs.share.terminal
        verdict: holds
        says: >-
          From 2510 units up, one height in ten allows a JumpBug.
        engine: >-
          They come in pairs, 20 apart: 2510 and 2511, 2530 and 2531, and so on.
      - id: gs.height.jump
        verdict: holds
        says: >-
          A jump adds 45 units of height.
        engine: >-
          It adds 44.992.
      - id: gs.height.double-duck
        verdict: holds
        says: >-
          A double duck adds 18 units of height.
        engine: >-
          It adds 18 at once, of which 17.96 are left at the end of that tick.
      - id: gs.height.ducked-jump
        verdict: holds
        says: >-
          A jump from a duck adds 27 units of height.
        engine: >-
          It peaks 26.992 above a standing player's origin.
      - id: gs.height.count-jump
        verdict: holds
        says: >-
          A double duck costs no stamina, so a count jump, single or double, adds 45 units of
          height.
      - id: gs.height.duckbhop-after-dd
        verdict: holds
        says: >-
          A ducked bhop after a double duck adds 27 units of height.
      - id: gs.height.bhop-fog
        verdict: holds
        says: >-
          The height of a bhop depends on stamina, and on the ticks spent on the ground before it
          (FOG).
        engine: >-
          Each further tick on the ground adds about 0.15 units.
      - id: gs.height.bhop-first
        verdict: holds
        says: >-
          The first bhop after a jump rises about 34.5 to 34.8 units.
        engine: >-
          It rises 34.63, 34.78 and 34.93 after one, two and three ticks on the ground.
      - id: gs.height.bhop-later
        verdict: ambiguous
        says: >-
          From the second on, bhops rise 33.1 to 33.4 units.
        engine: >-
          The range fits only one tick on the ground, which gives 33.44 and then 33.15. Two ticks
          give 33.59, 33.44 and then 33.30. Three give 33.74 and then 33.59.
      - id: gs.height.standup-first
        verdict: holds
        says: >-
          The first stand-up bhop after a jump rises 35.5 to 35.8 units.
        engine: >-
          It rises 35.54, 35.69 and 35.85 after one, two and three ticks on the ground.
      - id: gs.height.standup-later
        verdict: ambiguous
        says: >-
          From the second on, stand-up bhops rise 34.5 to 34.8 units.
        engine: >-
          The range fits two or three ticks on the ground, which give 34.63 and 34.78. One tick
          gives 34.48 and then 34.33.
      - id: gs.height.duckbhop-first
        verdict: holds
        says: >-
          The first ducked bhop after a standing jump adds 17.5 to 17.8 units of height.
        engine: >-
          It adds 17.54, 17.69 and 17.85 after one, two and three ticks on the ground.
      - id: gs.height.duckbhop-later
        verdict: ambiguous
        says: >-
          From the second on, ducked bhops add 15.1 to 15.4 units of height.
        engine: >-
          The range fits only one tick on the ground, which gives 15.44 and then 15.15. Two ticks
          give 15.59, 15.44 and then 15.30. Three give 15.89 and then 15.59.
      - id: gs.height.varying
        verdict: holds
        says: >-
          A jump or a double duck can make a JumpBug possible from a ledge where walking off does
          not.
        engine: >-
          Both do so from 400 units.
      - id: gs.height.fall-45
        verdict: holds
        says: >-
          A JumpBug is possible after a fall of 45 units.
      - id: gs.height.jump-on-spot
        verdict: erratum
        says: >-
          A JumpBug is not possible at the end of a jump on the spot.
        engine: >-
          It is possible at 100 fps: the jump's 67th tick ends with the origin 36.251 above the
          floor, inside the window. It also works with ticks of 4, 8 and 9 ms, and fails with 11 and
          12 ms.
  - section: Tick length
    claims:
      - id: gs.fps.frametime
        verdict: holds
        says: >-
          A tick lasts a whole number of milliseconds, so 9, 10 and 11 ms stand for 111.11, 100 and
          90.90 fps.
        engine: >-
          The physics sees nothing else of the frame rate.
      - id: gs.fps.rounding
        verdict: unmeasured
        says: >-
          Any real frame rate above 90.90 and up to 100 gives ticks of 10 ms, and 100.5 gives 9 ms.
        no_case: >-
          The game's client does this rounding before it sends a command. No client was measured,
          and strafekit starts from the command.
      - id: gs.fps.heights
        verdict: holds
        says: >-
          The tick length changes which heights allow a JumpBug.
        engine: >-
          Of the whole heights from 164 to 603, 118 work at 10 ms. At 9 ms it is 130, of which 39
          are the same; at 11 ms it is 108, of which 31 are the same.
      - id: gs.fps.acceleration
        verdict: holds
        says: >-
          The tick length changes how speed is gained.
        engine: >-
          The first tick of a run gains 11.25, 12.5 and 13.75 u/s at 9, 10 and 11 ms.
