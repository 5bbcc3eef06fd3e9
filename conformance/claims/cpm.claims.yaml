article: "CPM, as measured"
sections:
  - section: Further behaviour
    claims:
      - id: cpm.rocket.rule
        verdict: holds
        says: >-
          The x and y of the unit push direction are multiplied by 1.2 at every angle; z is not.
        engine: >-
          450 of 450 blasts, bit for bit; `measured/rocket-knockback.csv`
      - id: cpm.rocket.self-only
        verdict: holds
        says: >-
          Only the splash of a player's own rocket has the factor.
        engine: >-
          45 of 45 blasts on another player; `weapons/rocket-other-player`, `rocket-direct-hit`
      - id: cpm.rocket.timer
        verdict: holds
        says: >-
          The factor does not lengthen the knockback timer.
        engine: >-
          `weapons/rocket-ground-boost`: 94 points give 188 ms
      - id: cpm.rocket.speed
        verdict: holds
        says: >-
          A rocket flies at 1000 ups.
        engine: >-
          `weapons/rocket-flight`: 8 units a tick
      - id: cpm.weapon.others
        verdict: holds
        says: >-
          Plasma, grenades and the BFG are as in VQ3.
        engine: >-
          90 of 90 blasts; `weapons/plasma-*`, `grenade-jump`, `bfg-wall`
      - id: cpm.weapon.switch
        verdict: holds
        says: >-
          Lowering and raising add no time; a weapon can fire two ticks after it is selected.
        engine: >-
          `weapons/switch-idle`, `switch-holding-fire`
      - id: cpm.weapon.cooldown
        verdict: holds
        says: >-
          Cooldowns, and 500 ms for an empty weapon, are as in VQ3 and still delay a switch.
        engine: >-
          `weapons/no-ammo`, `switch-holding-fire`
      - id: cpm.ground.acceleration
        verdict: holds
        says: >-
          Ground acceleration is 15.
        engine: >-
          `movement/walk`: 320 ups in 11 ticks; 919 of 939 demo ticks
      - id: cpm.ground.friction
        verdict: holds
        says: >-
          Ground friction is 6, not the 8 of the original CPM.
        engine: >-
          `movement/friction`; 8 fits only 15 of those 939 ticks
      - id: cpm.ground.slick
        verdict: holds
        says: >-
          Slick ground keeps the acceleration of 15.
        engine: >-
          `movement/slick`
      - id: cpm.ground.knockback
        verdict: holds
        says: >-
          So does ground under the knockback flag, which makes a ground boost far stronger than in VQ3.
        engine: >-
          `weapons/rocket-ground-boost`: from 556 to 921 ups
      - id: cpm.air.side-strafe
        verdict: holds
        says: >-
          A side key alone accelerates at 70 toward at most 30 ups.
        engine: >-
          `movement/air-side-*`; 3027 of 3027 demo ticks
      - id: cpm.air.control
        verdict: holds
        says: >-
          Forward or back alone turns the velocity toward the wish direction without changing speed.
        engine: >-
          `movement/air-control-*`; 758 of 763 demo ticks
      - id: cpm.air.stop
        verdict: holds
        says: >-
          Air acceleration is 2.5 when the wish direction is more than 90° from the velocity.
        engine: >-
          `movement/air-stop*`
      - id: cpm.air.diagonal
        verdict: holds
        says: >-
          Otherwise, diagonal input in the air is as in VQ3.
        engine: >-
          `movement/strafe-jumping`; 5078 of 5143 demo ticks
      - id: cpm.jump.timer
        verdict: holds
        says: >-
          A jump opens a 400 ms window: 49 ticks later is inside, 50 is not.
        engine: >-
          `jumps/double-jump-last-tick`, `double-jump-too-late`
      - id: cpm.jump.double
        verdict: holds
        says: >-
          Each jump inside the window gains 100 ups.
        engine: >-
          `jumps/double-jump`, `low-ceiling-chain`; 2 jumps in demos
      - id: cpm.jump.ramp
        verdict: holds
        says: >-
          A jump adds 270 to upward speed, and replaces downward speed.
        engine: >-
          `jumps/ramp-jump-up`, `ramp-jump-down`; 7 jumps in demos
      - id: cpm.step.rising
        verdict: holds
        says: >-
          Inside the window a player rising at up to 370 ups can step onto a ledge.
        engine: >-
          `steps/rising-*`
      - id: cpm.step.keep-vertical
        verdict: holds
        says: >-
          After a double jump, a step keeps the vertical speed.
        engine: >-
          `steps/double-jump-keeps-climb`, `stairs-*`
      - id: cpm.water.friction
        verdict: holds
        says: >-
          Water friction is half of VQ3's.
        engine: >-
          `water/dive`
      - id: cpm.water.swim
        verdict: holds
        says: >-
          Swimming accelerates at 5, up to 0.54 of the run speed.
        engine: >-
          `water/swim`: 173 ups
      - id: cpm.water.wade
        verdict: holds
        says: >-
          Ankle-deep water limits running to 276 ups.
        engine: >-
          `water/wade`
      - id: cpm.base.stuck
        verdict: holds
        says: >-
          A player who is stuck in a solid loses all velocity.
        engine: >-
          `movement/stuck-in-solid`
      - id: cpm.base.grapple
        verdict: holds
        says: >-
          The grapple cannot be selected as a weapon.
        engine: >-
          `weapons/select-grapple`
      - id: cpm.item.reach
        verdict: unmeasured
        says: >-
          Items are picked up from as much as 66 units above.
        engine: >-
          Read from the game module; no CPM recording has items
