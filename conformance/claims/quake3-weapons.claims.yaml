# The article has no title and names no author. `q3.` claims were checked against ioquake3's base
# game, and `cpm.` claims against DeFRaG 1.91.31. A tick is 8 ms, and "ups" is units a second.
article: Notes on Quake 3 weapons (untitled, updated March 6, 2024)
sections:
  - section: Projectile weapons
    claims:
      - id: q3.muzzle.shared
        says: Every projectile weapon launches its shot in the same way.
        verdict: holds
        engine: >-
          Rockets, plasma, BFG shots and grenades all start at (14, 0, 50) for a level shot from (0,
          0, 24.125). The article leaves out that a grenade is aimed higher: it leaves at (686, 0,
          137) ups.
      - id: q3.muzzle.offset
        says: The muzzle lies 14 units along the view from the eye.
        verdict: holds
        engine: A level shot from x 0 starts at x 14.
      - id: q3.muzzle.eye
        says: >-
          The muzzle is the exact eye position plus 14 units along the view, cut once to whole
          units.
        verdict: erratum
        engine: >-
          The player's origin is cut to whole units first, and the sum is cut again. From (100.9,
          -100.9) at yaw 45 the muzzle is (109, -90), where one cut would give (110, -91).
      - id: q3.muzzle.truncate
        says: The muzzle's coordinates lose their fractions, and are not rounded.
        verdict: holds
        engine: >-
          They are cut toward zero, so the same input gives different jumps on the two sides of an
          axis. One rocket jump rises at 738.99 ups at positive coordinates and at 716.29 at
          negative ones.
      - id: q3.box.standing
        says: The standing box is 30 x 30 x 56, from (-15, -15, -24) to (15, 15, 32).
        verdict: holds
        engine: >-
          The origin rests 24.125 above a floor, stops 15.125 from a wall and rises no higher than
          48 under a ceiling at 80.
      - id: q3.box.ducked
        says: The ducked box is 30 x 30 x 40, with its top 16 above the origin.
        verdict: holds
        engine: >-
          It passes through a 41-unit gap, and the origin rises to just under 64 beneath a ceiling
          at 80.
      - id: q3.box.eyes-standing
        says: Standing, the eye is 6 below the top of the box.
        verdict: holds
        engine: That is 26 above the origin, so a level shot flies 50 above the floor.
      - id: q3.box.eyes-ducked
        says: Ducked, the eye is 4 below the top of the box.
        verdict: holds
        engine: That is 12 above the origin, so a level shot flies 36 above the floor.
      - id: q3.muzzle.inside-box
        says: A level shot always starts inside the shooter's box.
        verdict: holds
        engine: >-
          Even after both cuts to whole units, the muzzle is less than 15 from the origin on each
          horizontal axis.
      - id: q3.muzzle.above-box
        says: An upward shot can start outside the shooter's box.
        verdict: holds
        engine: At pitch -87 the muzzle is 63 above the floor, and the top of the box 56.125.
      - id: q3.muzzle.no-trace
        says: Nothing checks the way from eye to muzzle, so a projectile can start in a wall.
        verdict: holds
        engine: >-
          A rocket explodes there on the tick that fires it, and the blast still reaches the player
          (475 ups). One that starts beyond a 3-unit ceiling flies on. Only ceilings and overhangs
          are close enough.
      - id: q3.projectile.base
        says: A projectile's position is an offset from a stored base, which is the muzzle at first.
        verdict: holds
        engine: >-
          The position is worked out from the base and the time elapsed, not added up tick by tick.
          A grenade takes a new base at each bounce.
      - id: q3.projectile.first-move
        says: A projectile first moves on the tick after it is fired.
        verdict: erratum
        engine: >-
          It moves, and can explode, on the tick that fires it: a rocket at the feet adds 499.89 ups
          upward in that tick. With `g_synchronousClients 0` its first step falls in the next server
          frame, but still before the shooter's next move.
      - id: q3.projectile.prestep
        says: A projectile's first step covers one frame plus 50 ms.
        verdict: erratum
        engine: >-
          With `g_synchronousClients 1` it covers 50 ms (45 units for a rocket), and 58 ms are
          reached a tick later. With `g_synchronousClients 0` it does cover 58 ms (52.2 units).
      - id: q3.projectile.step
        says: Each later step of a projectile is its speed times the frame time.
        verdict: holds
        engine: >-
          That is 7.2 units a tick for a rocket, and 16 for plasma and the BFG. The article leaves
          out that the velocity is cut to whole numbers, that it takes nothing from the shooter's,
          and that grenades fall.
      - id: q3.projectile.impact-snap
        says: >-
          The point of impact is moved to whole units, toward the muzzle, and becomes the centre of
          the blast.
        verdict: holds
        engine: >-
          A wall at x 77 gives 76, one at -77 gives -76, and a floor at z 0 gives 1. The article
          leaves out that a grenade bounces off the world, and that when its fuse ends its position
          is cut toward zero instead.

  - section: Radius damage
    claims:
      - id: q3.splash.inputs
        says: A blast is defined by a centre, a radius and a damage.
        verdict: holds
        engine: >-
          Rockets and the BFG do 100 points within 120 units, grenades 100 within 150, and plasma 15
          within 20. It also matters who fired, and who was hit directly: that player takes no
          splash.
      - id: q3.splash.search-box
        says: A blast looks for its targets in a cube twice its radius wide.
        verdict: holds
        engine: >-
          The cube has no effect of its own, since the test of distance is stricter. One blast
          pushes every player in range.
      - id: q3.splash.distance
        says: A blast's distance is measured to the nearest point of the target's bounds.
        verdict: holds
        engine: >-
          A blast that is (53, 42, 44) from the bounds is 80.7 units away, which gives 32 points and
          160 ups.
      - id: q3.splash.pseudocode
        says: >-
          The gap between a blast and its target is found on each axis by a test of the low side,
          and then a separate test of the high side that otherwise sets it to 0.
        verdict: erratum
        engine: >-
          The three outcomes exclude each other. As listed, the second test erases the result of the
          first, and a blast 60 units to the low side would give the full 500 ups. It gives 250,
          like one on the high side.
      - id: q3.splash.boundary
        says: A target exactly one radius from a blast still counts as hit.
        verdict: erratum
        engine: >-
          It is skipped: a rocket 120 units away does nothing. At 119 the points are cut to 0, so
          there is no push, but 1 health is lost. At 118 the push is 5 ups.
      - id: q3.splash.bounds-snap
        says: For splash, a player's bounds are built on the origin cut to whole units.
        verdict: holds
        engine: >-
          A player at x 0.9 is untouched by a blast at 136, which would otherwise be 119.1 away.
      - id: q3.splash.bounds-pad
        says: >-
          For splash, a player's bounds are one unit larger than the box on every side: 32 x 32 x
          58.
        verdict: holds
        engine: A player at x 0 is hurt by a blast at 135, and not by one at 136.
      - id: q3.splash.falloff
        says: Splash falls in a straight line, from full damage to zero at the radius.
        verdict: holds
        engine: >-
          A rocket does 100 points at distance 0, 50 at 60 and 1 at 118. The article leaves out that
          points are cut to a whole number, and that a player's own blast costs half the health for
          the same push.
      - id: q3.splash.visibility
        says: >-
          The blast needs a clear line to the target's centre or to one of the eight corners of a
          30-unit cube around it.
        verdict: holds
        engine: >-
          The upper corners alone, or the lower ones alone, let the full splash through. With all
          nine points hidden there is none. This is ioquake3's rule: id's 1.32 source and DeFRaG
          test the centre and four points level with it.
      - id: q3.splash.direction
        says: A blast pushes from its centre toward a point 24 units above the target's origin.
        verdict: holds
        engine: >-
          It uses the exact origin, not the one cut to whole units. A player at (0.6, 0.3, 24.125)
          is pushed by (-105.29, -88.82, -81.39) from a blast at (69, 58, 101).
      - id: q3.damage.movers
        says: A blast that reaches a door or button activates it and does nothing more.
        verdict: holds
        engine: >-
          That is so if it is closed and can be shot. Splash at the very edge of the radius is
          enough, measured to 2 units outside the brush.
      - id: q3.knockback.cap
        says: Knockback is the larger of the damage and 200.
        verdict: erratum
        engine: >-
          It is the smaller of the two. 1 point gives 5 ups, 100 points give 500, and 300 points
          give 1000.
      - id: q3.knockback.timer-blocks
        says: Knockback changes a player's velocity only when no timer is running.
        verdict: erratum
        engine: >-
          It always does: a rocket at the feet adds 499.89 ups with 218 ms left on the landing
          timer. A running timer only prevents a new timer.
      - id: q3.knockback.formula
        says: The size of the push is `g_knockback` times the knockback, over 200.
        verdict: holds
        engine: 100 points give 500 ups, or 250 with `g_knockback 500`.
      - id: q3.knockback.without-damage
        says: The push applies even when no health is lost.
        verdict: holds
        engine: In god mode a rocket at the feet still gives 499.89 ups upward.
      - id: q3.knockback.timer-kept
        says: A knockback timer starts only when no timer is running.
        verdict: holds
        engine: A running timer keeps its time and its flags, and the knockback flag is not added.
      - id: q3.knockback.timer-length
        says: The knockback timer is twice the knockback, kept within 50 to 200 ms.
        verdict: holds
        engine: 1 point gives 50 ms, 50 points give 100, and 100 points give 200.

  - section: Ceiling bugs
    claims:
      - id: q3.ceiling.origin-height
        says: A ducked player's origin is 16 units above the top of the box.
        verdict: erratum
        engine: >-
          It is 16 below the top. This is a slip of wording, since the article's argument uses the
          right figure.
      - id: q3.ceiling.upward
        says: A blast on a ceiling just over a ducked player pushes upward.
        verdict: holds
        engine: >-
          Under a ceiling at 41, a rocket at pitch -10 pushes by (-428.43, 0, 120.29). A standing
          player under an equally close ceiling is pushed down at 77.27 ups.
      - id: q3.ceiling.angled
        says: >-
          The ceiling bug needs an angled shot, since one fired straight up starts too high, inside
          the ceiling.
        verdict: holds
        engine: >-
          Straight up, the muzzle is at z 49, which is 8 inside the ceiling, and the push is 463.82
          ups downward.

  - section: Groundboosts
    claims:
      - id: q3.timer.proportional
        says: Every knockback sets a timer proportional to it.
        verdict: ambiguous
        engine: >-
          The timer is proportional only from 25 to 100 points, as it is kept within 50 to 200 ms.
          It is set only when no timer is running. The article says both in its section on radius
          damage.
      - id: q3.timer.single
        says: Each player has one millisecond timer, and flags say what it is counting.
        verdict: holds
        engine: Landings, knockback and water jumps share it.
      - id: q3.timer.slick
        says: With the knockback flag set, the ground is slick.
        verdict: holds
        engine: >-
          There is no friction, and acceleration is as in the air. A velocity of (-74, 324) is
          unchanged 31 ticks after a landing, and falls to (-17, 64) without the flag.
      - id: q3.timer.one-flag
        says: Ordinarily only one of the timer's flags is set at a time.
        verdict: holds
        engine: >-
          Knockback during the landing timer sets no flag. Besides a landing there is one more
          exception: a teleporter.
      - id: q3.timer.expiry
        says: When the timer runs out every flag is cleared.
        verdict: holds
        engine: >-
          After a groundboost, both flags clear on the 32nd tick from the landing, before that
          tick's move.
      - id: q3.timer.landing
        says: Landing faster than 200 ups downward sets the timer to 250 ms.
        verdict: holds
        engine: 201 ups does and 200 does not. The speed is the one at the start of the tick.
      - id: q3.timer.landing-keeps-flags
        says: A landing leaves the timer's flags set.
        verdict: holds
        engine: The knockback flag stays, and the timer goes back up to 250.
      - id: q3.groundboost.plasma-timer
        says: A plasma hit gives the shortest timer, 50 ms.
        verdict: holds
        engine: >-
          Its splash is 15 points at most, which gives 75 ups and 50 ms. With quad the timer is 90
          ms.
      - id: q3.groundboost.normal
        says: If the knockback timer ends before the landing, the landing is ordinary.
        verdict: holds
        engine: >-
          After a plasma hit on tick 29 the flag clears on 36, and a landing on 42 has full
          friction.
      - id: q3.groundboost.duration
        says: Landing while the knockback timer runs gives a quarter of a second of slick ground.
        verdict: holds
        engine: After a plasma hit on tick 39 and a landing on 42, 31 moves are slick (248 ms).
      - id: q3.groundboost.pseudo
        says: A rocket can give 200 ms of slick ground without a landing.
        verdict: holds
        engine: 24 moves are slick (192 ms), at about 500 ups.
      - id: q3.groundboost.longest
        says: Only a landing stretches the knockback flag to 250 ms.
        verdict: holds
        engine: Knockback gives at most 200 ms and a teleporter 160.
      - id: q3.groundboost.water-jump
        says: >-
          A water jump might keep the knockback flag for other lengths of time (the article offers
          this as a guess).
        verdict: erratum
        engine: >-
          It cannot. A water jump waits until the timer is zero, and knockback during one sets no
          flag.

  - section: Weapon cooldowns
    claims:
      - id: q3.cooldown.blocks-fire
        says: A weapon cannot fire during its cooldown.
        verdict: holds
        engine: Held fire shoots once a cooldown.
      - id: q3.cooldown.gauntlet
        says: The gauntlet's cooldown is 400 ms.
        verdict: holds
        engine: >-
          It is, but hits are 51 ticks apart and not 50, because the gauntlet looks for a victim
          before the tick's countdown.
      - id: q3.cooldown.machinegun
        says: The machine gun's cooldown is 100 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 14, 26 and 39.
      - id: q3.cooldown.shotgun
        says: The shotgun's cooldown is 1000 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 126 and 251.
      - id: q3.cooldown.grenade
        says: The grenade launcher's cooldown is 800 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 101 and 201.
      - id: q3.cooldown.rocket
        says: The rocket launcher's cooldown is 800 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 101 and 201.
      - id: q3.cooldown.lightning
        says: The lightning gun's cooldown is 50 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 8, 14, 20 and 26.
      - id: q3.cooldown.railgun
        says: The railgun's cooldown is 1500 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 189 and 376.
      - id: q3.cooldown.plasma
        says: The plasma gun's cooldown is 100 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 14, 26 and 39.
      - id: q3.cooldown.bfg
        says: The BFG's cooldown is 200 ms.
        verdict: holds
        engine: Held fire shoots on ticks 1, 26 and 51.
      - id: q3.cooldown.grapple
        says: The grappling hook's cooldown is 400 ms.
        verdict: holds
        engine: >-
          With fire held it restarts on ticks 1, 51 and 101, but one press launches only one hook.
      - id: q3.cooldown.no-ammo
        says: Firing with no ammo costs 500 ms.
        verdict: holds
        engine: With two cells and fire held, the plasma gun clicks on ticks 26, 89 and 151.
      - id: q3.cooldown.integer
        says: Weapon timing is in whole milliseconds and does not drift.
        verdict: holds
        engine: >-
          The overshoot is carried into the next cooldown while fire is held. Releasing fire
          discards it.
      - id: q3.cooldown.plasma-cadence
        says: At 8 ms a tick, plasma shots alternate between 12 and 13 ticks apart.
        verdict: holds
        engine: >-
          The longer gap comes first: 13, 12, 13, 12.
      - id: q3.gauntlet.miss
        says: A gauntlet that hits nothing has no cooldown.
        verdict: holds
        engine: The weapon stays ready.
      - id: q3.gauntlet.hit
        says: The gauntlet attacks when something is in front of it.
        verdict: ambiguous
        engine: >-
          Only when that thing can take damage. A player takes 50 damage and 250 ups. At a wall
          nothing happens, and there is no cooldown.

  - section: Weapon switching
    claims:
      - id: q3.switch.blocked
        says: A weapon cannot be put away during its cooldown.
        verdict: holds
        engine: >-
          After a rocket on tick 1 and a request on tick 11, the launcher starts to go down on tick
          101.
      - id: q3.switch.queued
        says: A switch asked for during a cooldown is remembered, and begins when the cooldown ends.
        verdict: holds
        engine: >-
          It begins on the tick when the cooldown reaches zero. It is the client that remembers, by
          repeating its selection in every command.
      - id: q3.switch.latest
        says: Of several requests for a weapon, the most recent wins.
        verdict: holds
        engine: After a request for plasma and then for the railgun, only the railgun comes up.
      - id: q3.switch.same
        says: Selecting the held weapon does nothing.
        verdict: holds
        engine: >-
          That is so unless it has begun to go down. Then it is lowered and raised again in full.
      - id: q3.switch.priority
        says: A switch interrupts held fire, which resumes with the new weapon.
        verdict: holds
        engine: Plasma fires on ticks 1 and 14, the switch begins on 26, and a rocket fires on 84.
      - id: q3.switch.conditions
        says: >-
          A switch starts when the selection differs from the held weapon and the weapon is out of
          cooldown or not firing.
        verdict: holds
        engine: >-
          The article leaves out that the selected weapon must be owned, and that a weapon already
          going down does not start again.
      - id: q3.switch.to-empty
        says: A weapon with no ammo can be selected (the article says so of DeFRaG).
        verdict: holds
        engine: >-
          So it can in the base game. Only the commands for the next and previous weapon skip empty
          ones.
      - id: q3.deploy.total
        says: Deploying any weapon takes 450 ms in VQ3.
        verdict: ambiguous
        engine: >-
          450 ms is the whole switch: 200 to lower the old weapon and 250 to raise the new. Asked
          for on tick 1, the weapon changes on 26, is ready on 58 and first fires on 59, which is
          464 ms after the request.
      - id: q3.deploy.no-fire
        says: A weapon cannot fire while it is being deployed.
        verdict: holds
        engine: After a request on tick 1, held fire does nothing until tick 59.
      - id: q3.deploy.switchable
        says: Another switch is allowed while deploying.
        verdict: holds
        engine: >-
          It is free while the old weapon goes down. While the new one comes up, it adds 200 ms to
          the time left (170 becomes 370).
      - id: cpm.base.select-empty
        says: DeFRaG lets the player select a weapon without ammo.
        verdict: holds
        engine: It does with `df_promode 0`, as ioquake3 does. CPM changes only the times.

  - section: Automatic switching
    claims:
      - id: q3.autoswitch.cases
        says: >-
          The game changes the selection by itself on a weapon pickup and on firing an empty weapon.
        verdict: holds
        engine: >-
          The client does both, and the server never changes the selection. All that is said here of
          automatic switching was read from the source of ioquake3's client, not recorded.
      - id: q3.autoswitch.off
        says: >-
          `cg_autoswitch 0` never switches on pickup.
        verdict: holds
        engine: It does not affect the switch away from an empty weapon.
      - id: q3.autoswitch.always
        says: >-
          `cg_autoswitch 1` selects every weapon picked up.
        verdict: erratum
        engine: >-
          It selects every weapon but the machine gun, whether or not the player already owns it.
      - id: q3.autoswitch.new-only
        says: >-
          `cg_autoswitch 2` selects only a weapon not already owned.
        verdict: unmeasured
        engine: >-
          In ioquake3, 2 acts as 1, and so it does under `vq3`. It may be an addition of DeFRaG or
          CPMA, whose source is closed.
      - id: q3.autoswitch.empty-highest
        says: >-
          After an empty click the highest weapon with ammo is selected (lightning before rocket).
        verdict: holds
        engine: >-
          The selection changes at the click and the switch starts 500 ms later. Firing the last
          round does not trigger it. An owned grapple ranks highest.
      - id: q3.autoswitch.as-input
        says: >-
          An automatic switch is an ordinary selection and can be overridden during the cooldown.
        verdict: holds
        engine: The server cannot tell it from the player's own choice.
      - id: q3.autoswitch.cancel
        says: Selecting the held, empty weapon again cancels an automatic switch.
        verdict: holds
        engine: The weapon stays up if the selection is back before the click's 500 ms end.
      - id: cpm.base.autoswitch
        says: In DeFRaG, `cg_autoswitch 2` selects only weapons that are new.
        verdict: unmeasured
        engine: >-
          This belongs to DeFRaG's client, which was not run. The `cpm` ruleset does as the article
          says.

  - section: Quad damage
    claims:
      - id: q3.quad.factor
        says: Quad triples damage by default.
        verdict: holds
        engine: A rocket at the feet costs 150 health instead of 50.
      - id: q3.quad.damage
        says: Quad multiplies both direct and splash damage.
        verdict: holds
        engine: >-
          A direct rocket does 300, and plasma splash gives 225 ups instead of 75. The factor is
          fixed when the shot is fired.
      - id: q3.quad.radius
        says: Quad does not change the radius of a blast.
        verdict: holds
        engine: A quad rocket 120 units away does nothing.
      - id: q3.quad.cap
        says: Knockback is limited to 1000 ups.
        verdict: holds
        engine: >-
          That is the limit for each hit at the default `g_knockback`: 200 points. It does not bound
          the player's speed.
      - id: q3.quad.higher-factor
        says: A `g_quadfactor` above 3 gives no more knockback from rockets, grenades or the BFG.
        verdict: erratum
        engine: >-
          That is true only within a third of the radius, where a factor of 3 already reaches the
          cap. At half the radius, 3 gives 750 ups and 5 gives 1000.

  - section: Haste
    claims:
      - id: q3.haste.cooldown
        says: Haste divides the cooldown by 1.3.
        verdict: holds
        engine: >-
          The fraction is dropped: 800 ms becomes 615, and 100 becomes 76. The article leaves out
          that running speed rises to 416 ups.
      - id: q3.haste.no-ammo
        says: With haste, an empty click still costs 500 ms.
        verdict: holds
        engine: Held fire clicks on ticks 1, 64 and 126.
      - id: q3.haste.deploy
        says: Haste does not change the deploy time.
        verdict: holds
        engine: A switch takes the same ticks as without it.
      - id: q3.haste.deploy-figure
        says: With or without haste, deploying a weapon takes 200 ms in VQ3.
        verdict: erratum
        engine: >-
          200 ms only lowers the old weapon. The switch takes 450 ms, as the article says in its
          section on switching.

  - section: CPM rocket launcher
    claims:
      - id: cpm.rocket.factor
        says: A CPM rocket gives 1.2 times the horizontal knockback.
        verdict: holds
        engine: >-
          It does for the shooter only. A level rocket into a wall gives 598.4 ups, where the BFG
          gives 498.7.
      - id: cpm.rocket.after-cap
        says: CPM's factor of 1.2 comes after knockback is capped at 200.
        verdict: holds
        engine: >-
          A quad rocket's 300 points are capped to 200, and a nearly level push is still 1196.85
          ups.
      - id: cpm.rocket.cone
        says: CPM's factor of 1.2 applies only to roughly level rockets, perhaps those within 45°.
        verdict: erratum
        engine: >-
          There is no test of the angle. The horizontal part of every push from a player's own
          rocket is multiplied by 1.2, as it was in all 149 measured blasts steeper than 45°. A
          steep push just has little horizontal part.
      - id: cpm.rocket.quad
        says: With quad in CPM, only the rocket gives more than 1000 ups, and it gives 1200.
        verdict: holds
        engine: >-
          1200 is the limit, for a level push. A quad rocket gives 1196.85 ups from a wall and 999.8
          upward from the floor. The BFG gives 997.4 from the wall.

  - section: Frame order
    claims:
      - id: q3.frame.fire-last
        says: Weapons fire at the end of the player's move.
        verdict: holds
        engine: The muzzle is built on the origin after the move.
      - id: q3.frame.players-first
        says: Within a tick, players move before projectiles.
        verdict: holds
        engine: >-
          A player who is struck has the new velocity, not yet rounded, at the end of that tick, and
          moves with it in the next.
      - id: q3.frame.projectile-waits
        says: The shooter moves a second time before a new projectile is first updated.
        verdict: erratum
        engine: >-
          At one command a frame, the shooter never moves in between. With `g_synchronousClients 1`
          the projectile moves 50 ms in the frame that fires it. With 0 it moves 58 ms in the next
          frame, before the next command. The article has the order of calls of the first and the 58
          ms of the second, and its timeline matches neither.
      - id: q3.frame.call-chain
        says: >-
          A server frame runs the player's move, the shot, the projectile's flight, its impact, the
          splash and the damage, in that order.
        verdict: holds
        engine: That is the order with `g_synchronousClients 1`.
      - id: q3.frame.rate
        says: DeFRaG runs the server and the player at 125 ticks a second.
        verdict: holds
        engine: That is DeFRaG's default, and the default of the `vq3` and `cpm` rulesets.
      - id: cpm.base.tick-rate
        says: DeFRaG runs 125 ticks a second.
        verdict: holds
        engine: That is its default, and 15 of 16 players' demos have 8 ms steps.

  - section: Projectiles in DeFRaG
    claims:
      - id: cpm.base.same-frame
        says: In DeFRaG a projectile first moves on the tick after it is fired.
        verdict: erratum
        engine: >-
          Offline it moves 50 ms, and can explode, on the tick that fires it, as 13 rockets do in
          players' demos. The statement holds on a server, where `g_synchronousClients` is 0.
      - id: cpm.base.splash-sight
        says: Splash looks for the target's centre and every corner of a 30-unit cube.
        verdict: erratum
        engine: >-
          That is ioquake3's rule. DeFRaG looks for the centre and four points level with it, so a
          player behind chest-high cover is unhurt by a blast that costs 19 health in ioquake3.
      - id: cpm.base.impact-snap
        says: A point of impact is moved to whole units, toward the muzzle.
        verdict: ambiguous
        engine: >-
          In DeFRaG that is so at positive coordinates. At negative ones the blast lands 1 unit
          higher on that axis, which can be away from the muzzle.
