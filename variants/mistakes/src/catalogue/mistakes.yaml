# What reports and docs/mistakes.md say of each mistake. `forms` in mod.rs finds its code by name.

- title: Time and numbers
  mistakes:
    - name: render-step
      symptom: A replay ends somewhere else on another machine, and tricks come and go.
      rule: A tick lasts the whole number of milliseconds that its command gives.
      claims: [gs.fps.frametime, q3.frame.rate]

    - name: gravity-once
      symptom: A Counter-Strike jump misses its 45 units by about 1.3, and jumpbug heights move.
      rule: Half of a tick's gravity acts before the move, and half after it.
      claims: [gs.fall.per-tick, gs.height.jump]

    - name: no-velocity-snap
      symptom: Jumps are about 3 units too low at 125 fps, and no frame rate is better than another.
      rule: &snap >-
        After each tick the velocity is rounded to whole numbers, with halves going to the even one.

    - name: snap-truncates
      symptom: Jumps are nearly 7 units too low at 125 fps.
      rule: *snap

    - name: snap-floors
      symptom: Jumps are too low, and running toward -x or -y is quicker than the other way.
      rule: *snap

    - name: snap-ties-away
      symptom: >-
        Nothing that can be felt: now and then a speed is off by 1, as 2.5 turns into 3.
      rule: *snap

    - name: wrong-precision
      symptom: Runs part in the last digit, and widely once that tips a test. Wallbugs move or go.
      rule: >-
        Each operation is rounded to a 32-bit float, in the original's order. A sine is taken of a
        float, in doubles, and rounded once.
      claims: [gs.wallbug.rounding]

    - name: raw-angles
      symptom: Over a long strafe a speed is sometimes off by 1.
      rule: A view angle is a whole number of 65536ths of a turn.

- title: Acceleration and friction
  mistakes:
    - name: diagonal-faster
      symptom: >-
        Running on two keys is 41% faster, or Quake 3's air control is too strong with jump held.
      rule: >-
        All the keys together ask for no more speed than one. In Quake 3, jump and duck take their
        share of it.

    - name: friction-before-jump
      symptom: Even a perfectly timed hop costs 4 or 5% of the speed.
      rule: A jump comes before friction, so its whole tick is spent in the air.

    - name: air-cap-twice
      symptom: >-
        Strafing barely works: a tick gains 3 ups where it should gain 25.
      rule: >-
        In the air a tick gains up to `sv_airaccelerate` times the uncapped wish speed times its
        length, until the speed along the wish is 30.

    - name: no-edge-friction
      symptom: The run-up to a high jump loses no speed at the edge.
      rule: Friction is multiplied by `edgefriction` when a probe 16 units ahead finds no floor.

    - name: stamina-per-second
      symptom: >-
        Bunny hops are as high as a first jump, or the frame rate makes no difference to a landing.
      rule: >-
        For 1.316 s after a jump, each second that is left takes 19% off the next jump, and off the
        walking speed on every tick.
      claims: [gs.height.bhop-first]

    - name: flat-bhop-cap
      symptom: A jumpbug keeps all its speed, or hops stay fast beyond 300 ups.
      rule: >-
        A jump at more than 1.2 times the speed cap, in three dimensions, is slowed to 0.8 of that
        threshold. Half-Life has 1.7 and 0.65.
      claims: [gs.jumpbug.speed-loss]

- title: Habits of character controllers
  mistakes:
    - name: accelerate-before-friction
      symptom: A runner never quite reaches the run speed, and stays 4 or 5% below it.
      rule: A tick on the ground applies friction first, and then the keys.

    - name: speed-cap
      symptom: Strafing gains nothing beyond some speed, and a boost is gone at once.
      rule: >-
        The keys stop adding speed along the direction that they point in. Nothing limits the speed
        as a whole.

    - name: auto-hop
      symptom: Holding jump is a perfect bunny hop.
      rule: The jump key must be let go between two jumps.

    - name: stick-velocity
      symptom: A standing player has a downward velocity, and drops off a ledge too fast.
      rule: The ground probe keeps a walker on the ground, and the vertical speed there is 0.

    - name: stale-ground
      symptom: >-
        A player who is put on the floor spends a tick in the air, or friction starts a tick late.
      rule: The ground is looked for before each move and again after it.

    - name: settling-tick
      symptom: Everything happens a tick late, and a jump on the first tick is lost.
      rule: The first command after a start is played like any other.

- title: The ground
  mistakes:
    - name: ground-by-contact
      symptom: Some landings are a tick late. In Counter-Strike, no fall onto a slope stops dead.
      rule: >-
        The ground is what a probe finds below the feet: within 0.25 units in Quake 3, and within 2
        in GoldSrc, which then moves the player down onto it.
      claims: [gs.ground.probe, gs.ground.snap]

    - name: slope-limit-45
      symptom: The player slides off slopes that are just steeper than 45 degrees.
      rule: A surface can be stood on if the z of its normal is at least 0.7.
      claims: [gs.ground.threshold]

    - name: landing-clears-fall
      symptom: No height gives an overbounce.
      rule: The ground probe changes no velocity. What is left of a fall goes into the next walk.

    - name: slope-slows-walk
      symptom: Ramps slow a runner, and an overbounce never turns into level speed.
      rule: A walker's velocity is clipped to the ground, and then stretched to its old length.

    - name: duck-from-the-feet
      symptom: Ducking does not help a jump onto a box, or there is no double duck.
      rule: >-
        In the air the hull changes about its centre. On the ground, standing up raises the origin
        by 18 even if the duck had not lowered it yet.
      claims: [gs.height.ducked-jump, gs.height.double-duck]

    - name: jump-before-unduck
      symptom: Jumpbugs never work, and perhaps duckbugs do not either.
      rule: A tick handles duck before jump, and standing up looks for the ground at once.
      claims: [gs.jumpbug.order, gs.ground.after-unduck]

    - name: damage-on-touch
      symptom: An edgebug or a slidebug costs health.
      rule: Only a tick that ends on the ground deals fall damage.
      claims: [gs.damage.end-of-tick, gs.edgebug.works]

- title: Collision
  mistakes:
    - name: round-hull
      symptom: The player slips off corners, and gets no extra reach on a diagonal jump.
      rule: >-
        The player is a box that never turns: 30 units wide in Quake 3, and 32 in GoldSrc.
      claims: [q3.box.standing]

    - name: no-trace-gap
      symptom: The player stands a little too low, which shifts every trick's height.
      rule: A sweep stops 1/8 of a unit from what it hits in Quake 3, and 1/32 in GoldSrc.

    - name: velocity-not-clipped
      symptom: Running into a wall costs no speed, and a ramp launches nobody.
      rule: Each surface that a move hits takes away the part of the velocity that points into it.
      claims: [gs.fly.clip]

    - name: overclip-one
      symptom: >-
        An overbounce never goes straight up, and a hard hit on a wall has no rebound of 1 ups.
      rule: A clip leaves a thousandth of the speed into a surface, pointing away from it.

    - name: unit-crease
      symptom: Where two slides meet at a sharp angle, the player keeps too much speed.
      rule: >-
        Between two planes the velocity is projected on the cross product of their normals, whatever
        its length.
      claims: [gs.junction.crease, gs.junction.braking]

    - name: step-on-ground-only
      symptom: Jumps fall short of ledges that they should catch, or climb ramps that are too steep.
      rule: >-
        Any blocked move is tried again 18 units higher, unless the player is rising with no
        walkable floor within 18 below.

    - name: no-skim
      symptom: Corners cannot be skimmed after a landing.
      rule: >-
        While the movement timer runs, a slide ends with the velocity that it would have had in the
        open.
      claims: [q3.timer.landing]

- title: Firing
  mistakes:
    - name: cooldown-reset
      symptom: Plasma is 4% slow, so a climb gains too little.
      rule: The weapon's timer can end below 0, and the next cooldown is added to that.
      claims: [q3.cooldown.plasma-cadence]

    - name: early-switch
      symptom: A combination of two weapons comes out too fast.
      rule: >-
        A switch waits for the cooldown, which is 500 ms after a click on empty. In VQ3 it then
        takes 200 ms down and 250 ms up.
      claims: [q3.switch.blocked, q3.deploy.total, q3.cooldown.no-ammo]

    - name: muzzle-unsnapped
      symptom: Rocket jumps are about as strong as they should be, but a little off course.
      rule: >-
        The origin and then the muzzle are cut toward zero. A point of impact moves to whole units
        on the side that the shot came from.
      claims: [q3.muzzle.truncate, q3.projectile.impact-snap]

    - name: missile-timing
      symptom: >-
        A point-blank shot goes off at the wrong time. At speed, it pushes from the wrong side.
      rule: In the tick that fires it, a projectile flies as far as it would in 50 ms.
      claims: [q3.projectile.prestep, q3.projectile.first-move]

- title: Splash and knockback
  mistakes:
    - name: splash-box
      symptom: Every blast is too weak. Plasma, with its small radius, suffers most.
      rule: >-
        A blast's distance is to the nearest point of the hull, placed at the origin cut to whole
        units and grown by 1 each way.
      claims: [q3.splash.distance, q3.splash.bounds-snap, q3.splash.bounds-pad]

    - name: no-lift
      symptom: A level shot at a wall drives the player into the floor, and there is no ceiling bug.
      rule: A blast pushes from its centre toward a point 24 units above the player's origin.
      claims: [q3.splash.direction, q3.ceiling.upward]

    - name: push-from-health-loss
      symptom: Rocket jumps have half their speed, or with quad half as much again as they should.
      rule: >-
        The push is 5 ups for each point of damage up to 200, counted before self-damage is halved.
      claims: [q3.knockback.formula, q3.knockback.cap]

    - name: timer-blocks-push
      symptom: A blast just after another, or just after a landing, gives no speed.
      rule: Every hit pushes. A running timer only keeps the hit from starting its own.
      claims: [q3.knockback.timer-blocks, q3.knockback.timer-kept]

    - name: landing-clears-knockback
      symptom: There is no groundboost.
      rule: >-
        There is one timer. A hard landing sets it to 250 ms, and the ground stays slick until it
        runs out.
      claims: [q3.timer.landing-keeps-flags, q3.groundboost.duration]

    - name: cpm-boost-misplaced
      symptom: In CPM a quad rocket or a steep rocket jump is too short, or plasma goes too far.
      rule: >-
        The splash of one's own rocket has the x and y of its push multiplied by 1.2, after the cap
        and at every angle.
      claims: [cpm.rocket.rule, cpm.rocket.self-only, cpm.rocket.after-cap]
