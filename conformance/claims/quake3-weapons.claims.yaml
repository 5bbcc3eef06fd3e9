article: "Quake 3 weapons"
sections:
  - section: Projectiles
    claims:
      - id: q3.muzzle.shared
        verdict: holds
        says: >-
          Every projectile weapon launches by one procedure.
        engine: >-
          Rocket, plasma, BFG and grenade all start at (14, 0, 50) for a level shot from (0, 0, 24.125).
          Unmentioned: a grenade is aimed higher, leaving at (686, 0, 137).
      - id: q3.muzzle.offset
        verdict: holds
        says: >-
          The muzzle lies 14 units along the view from the eye.
        engine: >-
          x = 14 for a level shot from x = 0.
      - id: q3.muzzle.eye
        verdict: erratum
        says: >-
          The offset is added to the true eye position and the sum is snapped once.
        engine: >-
          The origin is truncated first, and the sum again. From (100.9, -100.9) at yaw 45 the muzzle is (109,
          -90); one snap would give (110, -91).
      - id: q3.muzzle.truncate
        verdict: holds
        says: >-
          The snap drops the fraction instead of rounding.
        engine: >-
          Toward zero, so one input gives different jumps on the two sides of an axis: vz 738.99 at positive
          coordinates, 716.29 at negative ones.
      - id: q3.box.standing
        verdict: holds
        says: >-
          The standing box is 30 x 30 x 56, from (-15, -15, -24) to (15, 15, 32).
        engine: >-
          The origin rests 24.125 above a floor, stops 15.125 from a wall and rises no higher than 48 under a
          ceiling at 80.
      - id: q3.box.ducked
        verdict: holds
        says: >-
          The ducked box is 30 x 30 x 40, its top at 16.
        engine: >-
          It passes through a 41-unit gap, and rises to just under 64 beneath the same ceiling.
      - id: q3.box.eyes-standing
        verdict: holds
        says: >-
          Standing, the eye is 6 below the top of the box.
        engine: >-
          26 above the origin: a level shot flies at z = 50.
      - id: q3.box.eyes-ducked
        verdict: holds
        says: >-
          Ducked, the eye is 4 below the top of the box.
        engine: >-
          12 above the origin: a level shot flies at z = 36.
      - id: q3.muzzle.inside-box
        verdict: holds
        says: >-
          A level shot always starts inside the shooter's box.
        engine: >-
          Even after both truncations it is less than 15 from the origin on each horizontal axis.
      - id: q3.muzzle.above-box
        verdict: holds
        says: >-
          An upward shot can start outside the box.
        engine: >-
          At pitch -87 the muzzle is at z = 63 and the top of the box at 56.125.
      - id: q3.muzzle.no-trace
        verdict: holds
        says: >-
          Nothing checks the way from eye to muzzle, so a projectile can start in a wall.
        engine: >-
          It explodes there on the firing tick, and the blast still reaches the player (475 ups). Behind a
          3-unit ceiling it flies on. Only ceilings and overhangs are close enough.
      - id: q3.projectile.base
        verdict: holds
        says: >-
          A projectile's position is an offset from a stored base, first the muzzle.
        engine: >-
          Position is computed from base and elapsed time, not accumulated. A grenade takes a new base at each
          bounce.
      - id: q3.projectile.first-move
        verdict: erratum
        says: >-
          A projectile first moves on the tick after it is fired.
        engine: >-
          With `g_synchronousClients 1` it moves, and can explode, on the firing tick: a rocket at the feet
          adds 499.89 to vz in the row that fires it. See the note below.
      - id: q3.projectile.prestep
        verdict: erratum
        says: >-
          The first step covers one frame plus 50 ms.
        engine: >-
          With `g_synchronousClients 1` it covers 50 ms (45 units for a rocket); 58 ms is reached a tick
          later. With `g_synchronousClients 0` it does cover 58 ms (52.2 units).
      - id: q3.projectile.step
        verdict: holds
        says: >-
          Each later step is speed times frame time.
        engine: >-
          7.2 units a tick for rockets, 16 for plasma and BFG. Unmentioned: the velocity is truncated to
          integers, such as (-549, 616, 357), takes nothing from the shooter, and grenades fall.
      - id: q3.projectile.impact-snap
        verdict: holds
        says: >-
          The point of impact is snapped toward the muzzle and becomes the centre of the blast.
        engine: >-
          A wall at x = 77 gives 76, one at -77 gives -76, the floor gives z = 1. Unmentioned: a grenade
          bounces off the world, and when its fuse ends it is truncated toward zero instead (z 0.125 to 0).
  - section: Radius damage
    claims:
      - id: q3.splash.inputs
        verdict: holds
        says: >-
          A blast is defined by a centre, a radius and a damage.
        engine: >-
          Read from the source: rocket and BFG 100 within 120, grenade 100 within 150, plasma 15 within 20.
          The attacker and a directly hit player, who takes no splash, also matter.
      - id: q3.splash.search-box
        verdict: holds
        says: >-
          Candidates come from a cube twice the radius wide.
        engine: >-
          Read from the source. It has no effect of its own, since the distance test is stricter. One blast
          pushes every player in range.
      - id: q3.splash.distance
        verdict: holds
        says: >-
          Distance is measured to the nearest point of the target's bounds.
        engine: >-
          A blast at (69, 58, 101) is (53, 42, 44) from the bounds: 80.7 units, 32 points, 160 ups.
      - id: q3.splash.pseudocode
        verdict: erratum
        says: >-
          The per-axis listing (two tests, then an else) computes that distance.
        engine: >-
          Taken literally, the else erases the low-side result, and a blast at x = -76 would give 500 ups. The
          three cases exclude each other: it gives 250, like one at x = 76.
      - id: q3.splash.boundary
        verdict: erratum
        says: >-
          A target exactly one radius away is still processed.
        engine: >-
          It is skipped. At 120 nothing happens. At 119 the points truncate to 0: no knockback, but 1 health
          is lost. At 118: 5 ups.
      - id: q3.splash.bounds-snap
        verdict: holds
        says: >-
          The bounds are built on the origin truncated to integers.
        engine: >-
          A player at x = 0.9 is untouched by a blast at 136, which would be 119.1 away otherwise.
      - id: q3.splash.bounds-pad
        verdict: holds
        says: >-
          The bounds are one unit larger on every side: 32 x 32 x 58.
        engine: >-
          A player at x = 0 is hurt by a blast at 135 and not by one at 136.
      - id: q3.splash.falloff
        verdict: holds
        says: >-
          Points fall linearly from full damage to zero at the radius.
        engine: >-
          100 at distance 0, 50 at 60, 1 at 118. Unmentioned: points are truncated to an integer, and the
          health a player loses to their own blast is halved after knockback is taken.
      - id: q3.splash.visibility
        verdict: holds
        says: >-
          The blast needs a clear line to the target's centre or to one of the eight corners of a 30-unit cube
          around it.
        engine: >-
          Upper corners alone, or lower corners alone, let the full splash through; with all nine hidden there
          is none. This is ioquake3's rule: id's 1.32 source tests the centre and four corners level with it.
      - id: q3.splash.direction
        verdict: holds
        says: >-
          Knockback points from the blast to the target's origin, raised by 24.
        engine: >-
          It uses the true origin, not the truncated one: (0.6, 0.3, 24.125) and a blast at (69, 58, 101) give
          (-105.29, -88.82, -81.39).
      - id: q3.damage.movers
        verdict: holds
        says: >-
          A blast that reaches a door or button activates it and does nothing more.
        engine: >-
          For one that can be shot and is closed. Splash at the very edge of the radius is enough; it is
          measured to the linked bounds, 2 units outside the brush.
      - id: q3.knockback.cap
        verdict: erratum
        says: >-
          Knockback is the larger of the damage and 200.
        engine: >-
          It is the smaller. 100 points give 500 ups, 1 point gives 5, and 300 points give 1000.
      - id: q3.knockback.timer-blocks
        verdict: erratum
        says: >-
          Knockback velocity is added only when no timer is running.
        engine: >-
          It is always added: 499.89 with 218 ms left on the landing timer. A running timer only prevents a
          new timer.
      - id: q3.knockback.formula
        verdict: holds
        says: >-
          The push is the unit direction times g_knockback times knockback over 200.
        engine: >-
          100 points give 500 ups, or 250 with `g_knockback 500`.
      - id: q3.knockback.without-damage
        verdict: holds
        says: >-
          The push applies even when no health is lost.
        engine: >-
          499.89 upward in god mode, at full health.
      - id: q3.knockback.timer-kept
        verdict: holds
        says: >-
          A knockback timer starts only when no timer is running.
        engine: >-
          A running timer keeps its time and its flags; the knockback flag is not added.
      - id: q3.knockback.timer-length
        verdict: holds
        says: >-
          The timer is twice the knockback, kept within 50 to 200 ms.
        engine: >-
          1 point: 50 ms. 50 points: 100 ms. 100 points: 200 ms.
  - section: Ceiling bugs
    claims:
      - id: q3.ceiling.origin-height
        verdict: erratum
        says: >-
          Ducked, the origin is 16 units above the top of the box.
        engine: >-
          It is 16 below: a slip of wording, since the argument that follows uses the right figure.
      - id: q3.ceiling.upward
        verdict: holds
        says: >-
          A blast on a ceiling just over a ducked player pushes upward.
        engine: >-
          A blast at z = 40 gives (-428.43, 0, 120.29). Standing under an equally close ceiling gives vz
          -77.27.
      - id: q3.ceiling.angled
        verdict: holds
        says: >-
          It needs an angled shot; one fired straight up starts too high, inside the ceiling.
        engine: >-
          Straight up, the muzzle is at z = 49, 8 inside the ceiling, and vz is -463.82.
  - section: Timers and groundboosts
    claims:
      - id: q3.timer.proportional
        verdict: ambiguous
        says: >-
          Every knockback sets a timer proportional to it.
        engine: >-
          Proportional only from 25 to 100 points, and set only when no timer is running, as the document says
          earlier.
      - id: q3.timer.single
        verdict: holds
        says: >-
          Each player has one millisecond timer, and flags say what it is counting.
        engine: >-
          Landing, knockback and water jump share `timer_ms`. A second player is pushed independently.
      - id: q3.timer.slick
        verdict: holds
        says: >-
          With the knockback flag set, the ground is slick.
        engine: >-
          No friction, and acceleration as in the air: (-74, 324) is unchanged after 31 ticks, against (-17,
          64) without the flag.
      - id: q3.timer.one-flag
        verdict: holds
        says: >-
          Ordinarily only one flag is set at a time.
        engine: >-
          Knockback during the landing timer sets no flag. Besides landing, the source has one more exception:
          a teleporter.
      - id: q3.timer.expiry
        verdict: holds
        says: >-
          When the timer runs out every flag is cleared.
        engine: >-
          Both flags clear on the 32nd tick after a landing, before that tick's move.
      - id: q3.timer.landing
        verdict: holds
        says: >-
          Landing faster than 200 ups downward sets the timer to 250 ms.
        engine: >-
          201 does and 200 does not. The speed is the one at the start of the tick.
      - id: q3.timer.landing-keeps-flags
        verdict: holds
        says: >-
          Landing leaves existing flags set.
        engine: >-
          The knockback flag stays, and the timer goes back up to 250.
      - id: q3.groundboost.plasma-timer
        verdict: holds
        says: >-
          A plasma hit gives the shortest timer, 50 ms.
        engine: >-
          15 points at most, 75 ups, 50 ms. With quad it is 90 ms.
      - id: q3.groundboost.normal
        verdict: holds
        says: >-
          If the knockback timer ends before the landing, the landing is ordinary.
        engine: >-
          Hit on tick 29, flag cleared on 36, landing on 42, full friction.
      - id: q3.groundboost.duration
        verdict: holds
        says: >-
          Landing while it runs gives a quarter of a second of slick ground.
        engine: >-
          Hit on tick 39, landing on 42, then 31 slick moves (248 ms).
      - id: q3.groundboost.pseudo
        verdict: holds
        says: >-
          A rocket can give 200 ms of slick ground without a landing.
        engine: >-
          24 slick moves (192 ms) at about 500 ups.
      - id: q3.groundboost.longest
        verdict: holds
        says: >-
          Only a landing stretches the knockback flag to 250 ms.
        engine: >-
          Knockback gives at most 200 ms and a teleporter 160.
      - id: q3.groundboost.water-jump
        verdict: erratum
        says: >-
          A water jump might give other durations (offered as a guess).
        engine: >-
          It cannot. A water jump waits until the timer is zero, and knockback during one sets no flag.
  - section: Cooldowns
    claims:
      - id: q3.cooldown.blocks-fire
        verdict: holds
        says: >-
          A weapon cannot fire during its cooldown.
        engine: >-
          Held fire shoots once a cooldown.
      - id: q3.cooldown.gauntlet
        verdict: holds
        says: >-
          Gauntlet: 400 ms.
        engine: >-
          `weapon_ms` is 400, but hits are 51 ticks apart, not 50: the reach test is made before the tick's
          countdown.
      - id: q3.cooldown.machinegun
        verdict: holds
        says: >-
          Machine gun: 100 ms.
        engine: >-
          Shots on ticks 1, 14, 26, 39.
      - id: q3.cooldown.shotgun
        verdict: holds
        says: >-
          Shotgun: 1000 ms.
        engine: >-
          Ticks 1, 126, 251.
      - id: q3.cooldown.grenade
        verdict: holds
        says: >-
          Grenade launcher: 800 ms.
        engine: >-
          Ticks 1, 101, 201.
      - id: q3.cooldown.rocket
        verdict: holds
        says: >-
          Rocket launcher: 800 ms.
        engine: >-
          Ticks 1, 101, 201.
      - id: q3.cooldown.lightning
        verdict: holds
        says: >-
          Lightning gun: 50 ms.
        engine: >-
          Ticks 1, 8, 14, 20, 26.
      - id: q3.cooldown.railgun
        verdict: holds
        says: >-
          Railgun: 1500 ms.
        engine: >-
          Ticks 1, 189, 376.
      - id: q3.cooldown.plasma
        verdict: holds
        says: >-
          Plasma gun: 100 ms.
        engine: >-
          Ticks 1, 14, 26, 39.
      - id: q3.cooldown.bfg
        verdict: holds
        says: >-
          BFG: 200 ms.
        engine: >-
          Ticks 1, 26, 51.
      - id: q3.cooldown.grapple
        verdict: holds
        says: >-
          Grappling hook: 400 ms.
        engine: >-
          The timer restarts on ticks 1, 51, 101, but one press launches one hook.
      - id: q3.cooldown.no-ammo
        verdict: holds
        says: >-
          Firing with no ammo costs 500 ms.
        engine: >-
          Empty clicks on ticks 26, 89, 151.
      - id: q3.cooldown.integer
        verdict: holds
        says: >-
          Weapon timing is in whole milliseconds and does not drift.
        engine: >-
          The overshoot is carried into the next cooldown while fire is held. Releasing fire discards it.
      - id: q3.cooldown.plasma-cadence
        verdict: holds
        says: >-
          At 8 ms a tick, plasma shots alternate between 12 and 13 ticks apart.
        engine: >-
          13 comes first: 13, 12, 13, 12.
      - id: q3.gauntlet.miss
        verdict: holds
        says: >-
          A gauntlet that hits nothing has no cooldown.
        engine: >-
          The weapon stays ready.
      - id: q3.gauntlet.hit
        verdict: ambiguous
        says: >-
          The gauntlet attacks when something is in front of it.
        engine: >-
          Only something that takes damage. A player: 50 damage and 250 ups. A wall: nothing.
  - section: Switching
    claims:
      - id: q3.switch.blocked
        verdict: holds
        says: >-
          A weapon cannot be put away during its cooldown.
        engine: >-
          Asked for on tick 11, the drop begins on tick 101.
      - id: q3.switch.queued
        verdict: holds
        says: >-
          The request is remembered and acted on when the cooldown ends.
        engine: >-
          The drop begins on the tick the cooldown reaches zero. The memory is the client's: it repeats the
          selection in every command.
      - id: q3.switch.latest
        verdict: holds
        says: >-
          The most recent request wins.
        engine: >-
          Plasma, then railgun: only the railgun is raised.
      - id: q3.switch.same
        verdict: holds
        says: >-
          Selecting the held weapon does nothing.
        engine: >-
          Unless its drop has begun: then it is dropped and raised again in full.
      - id: q3.switch.priority
        verdict: holds
        says: >-
          A switch interrupts held fire, which resumes with the new weapon.
        engine: >-
          Plasma on ticks 1 and 14, the drop on 26, a rocket on 84.
      - id: q3.switch.conditions
        verdict: holds
        says: >-
          A switch starts when the selection differs from the held weapon and the weapon is out of cooldown or
          not firing.
        engine: >-
          Unmentioned: the selected weapon must be owned, and a drop under way is not restarted.
      - id: q3.switch.to-empty
        verdict: holds
        says: >-
          A weapon with no ammo can be selected (said of DeFRaG).
        engine: >-
          Also in the base game. Only next and previous weapon skip empty ones (read from the client).
      - id: q3.deploy.total
        verdict: ambiguous
        says: >-
          Deploying any weapon takes 450 ms.
        engine: >-
          450 is the whole switch: 200 to drop, 250 to raise. Asked for on tick 1, the weapon changes on 26,
          is ready on 58 and first fires on 59, 464 ms after the request.
      - id: q3.deploy.no-fire
        verdict: holds
        says: >-
          The weapon cannot fire while deploying.
        engine: >-
          Held fire does nothing until tick 59.
      - id: q3.deploy.switchable
        verdict: holds
        says: >-
          Another switch is allowed while deploying.
        engine: >-
          During the drop it is free. During the raise it adds a new 200 ms drop to the time left (170 becomes
          370).
  - section: Automatic switching
    claims:
      - id: q3.autoswitch.cases
        verdict: holds
        says: >-
          The game changes the selection by itself on a weapon pickup and on firing an empty weapon.
        engine: >-
          Both are done by the client. The server never changes the selection, so `select` in a recording is
          always the literal command.
      - id: q3.autoswitch.off
        verdict: holds
        says: >-
          `cg_autoswitch 0` never switches on pickup.
        engine: >-
          It does not affect the switch away from an empty weapon.
      - id: q3.autoswitch.always
        verdict: erratum
        says: >-
          `cg_autoswitch 1` selects every weapon picked up.
        engine: >-
          Every weapon but the machine gun.
      - id: q3.autoswitch.new-only
        verdict: unmeasured
        says: >-
          `cg_autoswitch 2` selects only a weapon not already owned.
        engine: >-
          In ioquake3, 2 acts as 1. It may be an addition of DeFRaG or CPMA, whose code is closed.
      - id: q3.autoswitch.empty-highest
        verdict: holds
        says: >-
          After an empty click the highest weapon with ammo is selected (lightning before rocket).
        engine: >-
          The selection changes at the click and the switch starts 500 ms later. Firing the last round does
          not trigger it. An owned grapple ranks highest.
      - id: q3.autoswitch.as-input
        verdict: holds
        says: >-
          An automatic switch is an ordinary selection and can be overridden during the cooldown.
        engine: >-
          The server cannot tell them apart; the recording plays the sequence of selections.
      - id: q3.autoswitch.cancel
        verdict: holds
        says: >-
          Reselecting the held, empty weapon cancels it.
        engine: >-
          No drop happens if the selection is back before the 500 ms end.
  - section: Quad damage
    claims:
      - id: q3.quad.factor
        verdict: holds
        says: >-
          Quad triples damage by default.
        engine: >-
          A rocket at the feet costs 150 health instead of 50.
      - id: q3.quad.damage
        verdict: holds
        says: >-
          Direct and splash damage are both multiplied.
        engine: >-
          A direct rocket does 300; plasma splash gives 225 ups instead of 75. The factor is fixed when the
          shot is fired.
      - id: q3.quad.radius
        verdict: holds
        says: >-
          The radius does not change.
        engine: >-
          A quad rocket 120 away does nothing.
      - id: q3.quad.cap
        verdict: holds
        says: >-
          Knockback is limited to 1000 ups.
        engine: >-
          For each hit, at the default `g_knockback`. The limit is 200 points; it does not bound the player's
          speed.
      - id: q3.quad.higher-factor
        verdict: erratum
        says: >-
          A factor above 3 gives no more knockback from rockets, grenades or the BFG.
        engine: >-
          True only within a third of the radius, where factor 3 already reaches the cap. At half the radius,
          3 gives 750 ups and 5 gives 1000.
  - section: Haste
    claims:
      - id: q3.haste.cooldown
        verdict: holds
        says: >-
          Haste divides the cooldown by 1.3.
        engine: >-
          Truncated: 800 becomes 615 and 100 becomes 76. Unmentioned: running speed rises to 416.
      - id: q3.haste.no-ammo
        verdict: holds
        says: >-
          The empty click still costs 500 ms.
        engine: >-
          Clicks on ticks 1, 64, 126.
      - id: q3.haste.deploy
        verdict: holds
        says: >-
          Haste does not change the deploy time.
        engine: >-
          The same ticks as without it.
      - id: q3.haste.deploy-figure
        verdict: erratum
        says: >-
          That deploy time is 200 ms.
        engine: >-
          200 is the drop alone. The switch takes 450 ms, the figure the document gives earlier.
  - section: Frame order
    claims:
      - id: q3.frame.fire-last
        verdict: holds
        says: >-
          Weapons fire at the end of the player's move.
        engine: >-
          The muzzle is built on the origin after the move: (-48.4, 79.1) gives (-56, 88, 55).
      - id: q3.frame.players-first
        verdict: holds
        says: >-
          Within a tick, players move before projectiles.
        engine: >-
          A struck player has the new velocity, not yet rounded, in the row of the hit, and moves with it in
          the next.
      - id: q3.frame.projectile-waits
        verdict: erratum
        says: >-
          The shooter moves a second time before a new projectile is first updated.
        engine: >-
          Not with either setting of `g_synchronousClients`, at one command a frame. See the note below.
      - id: q3.frame.call-chain
        verdict: holds
        says: >-
          The listed chain of calls, from the server frame to the damage.
        engine: >-
          Read from the source; the chain is the one for `g_synchronousClients 1`.
      - id: q3.frame.rate
        verdict: holds
        says: >-
          DeFRaG runs the server and the player at 125 ticks a second.
        engine: >-
          It is DeFRaG's default, and 15 of 16 players' demos have 8 ms steps (`cpm.base.tick-rate` in
          `cpm.md`). The recordings use that rate unless they set another.
  - section: CPM and DeFRaG
    claims:
      - id: cpm.rocket.factor
        verdict: holds
        says: >-
          A CPM rocket gives 1.2 times the horizontal knockback.
        engine: >-
          For the shooter only (`cpm.rocket.self-only`). `weapons/rocket-wall-level`: 598.4 ups, where the BFG
          gives 498.7
      - id: cpm.rocket.after-cap
        verdict: holds
        says: >-
          The factor comes after knockback is capped at 200.
        engine: >-
          `weapons/rocket-quad-wall`: 300 is capped to 200 and still gives 1196.85 ups
      - id: cpm.rocket.cone
        verdict: erratum
        says: >-
          The factor applies only to roughly level rockets, perhaps within 45°.
        engine: >-
          There is no angle test: see `cpm.rocket.rule`. All 149 blasts steeper than 45° have it. A steep push
          just has little horizontal part. `weapons/rocket-floor-*`
      - id: cpm.rocket.quad
        verdict: holds
        says: >-
          With quad only the rocket exceeds 1000 ups, and it gives 1200.
        engine: >-
          1200 is the limit for a level push. `weapons/rocket-quad-wall` 1196.85; `rocket-quad-floor` 999.8
          upward; `quad-bfg-wall` 997.4
      - id: cpm.base.same-frame
        verdict: erratum
        says: >-
          In DeFRaG a projectile first moves on the tick after it is fired.
        engine: >-
          Offline it moves 50 ms on the same tick: `weapons/rocket-flight`, and 13 rockets in players' demos.
          With `g_synchronousClients 0` it is as stated
      - id: cpm.base.splash-sight
        verdict: erratum
        says: >-
          Splash looks for the target's centre and every corner of a 30-unit cube.
        engine: >-
          That is ioquake3. DeFRaG uses the centre and four points level with it. `weapons/splash-cover`:
          unhurt, where ioquake3 loses 19 health
      - id: cpm.base.impact-snap
        verdict: ambiguous
        says: >-
          An impact point is snapped toward the muzzle.
        engine: >-
          So at positive coordinates. At negative ones it lands 1 higher, which can be away from the muzzle.
          `weapons/impact-negative-side`
      - id: cpm.base.tick-rate
        verdict: holds
        says: >-
          DeFRaG runs 125 ticks a second.
        engine: >-
          The default; 8 ms steps in 15 of 16 demos
      - id: cpm.base.select-empty
        verdict: holds
        says: >-
          DeFRaG lets the player select a weapon without ammo.
        engine: >-
          With `df_promode 0` it matches `../vq3/weapons/switch-to-empty`; promode changes only the times
      - id: cpm.base.autoswitch
        verdict: unmeasured
        says: >-
          `cg_autoswitch 2` selects only weapons that are new.
        engine: >-
          It belongs to the client, which was not run
