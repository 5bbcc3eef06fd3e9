# No article makes these claims. They are facts about DeFRaG 1.91.31 with `df_promode 1`, taken from
# its game module and from players' demos. A tick is 8 ms, and "ups" is units a second.
article: CPM as measured on DeFRaG (no article)
sections:
  - section: Rockets
    claims:
      - id: cpm.rocket.rule
        says: The x and y of a rocket's push are multiplied by 1.2 at every angle, and its z is not.
        verdict: holds
        engine: 450 of 450 measured blasts match bit for bit.
      - id: cpm.rocket.self-only
        says: Only the splash of a player's own rocket has the factor of 1.2.
        verdict: holds
        engine: None of 45 measured blasts on another player has it, and nor does a direct hit.
      - id: cpm.rocket.timer
        says: The factor of 1.2 does not lengthen the knockback timer.
        verdict: holds
        engine: 94 points give 188 ms.
      - id: cpm.rocket.speed
        says: A rocket flies at 1000 ups.
        verdict: holds
        engine: That is 8 units a tick, against 7.2 in VQ3.

  - section: Weapons
    claims:
      - id: cpm.weapon.others
        says: Plasma, grenades and the BFG are as in VQ3.
        verdict: holds
        engine: 90 of 90 measured blasts match bit for bit.
      - id: cpm.weapon.switch
        says: >-
          Lowering and raising a weapon add no time, so it can fire two ticks after it is selected.
        verdict: holds
        engine: >-
          The tick that selects it ends with it coming up, the next makes it ready, and the third
          can fire.
      - id: cpm.weapon.cooldown
        says: Cooldowns, and 500 ms for an empty weapon, are as in VQ3 and still delay a switch.
        verdict: holds
      - id: cpm.base.grapple
        says: The grapple cannot be selected as a weapon.
        verdict: holds
        engine: DeFRaG gives it a button of its own, in either physics.

  - section: On the ground
    claims:
      - id: cpm.ground.acceleration
        says: Ground acceleration is 15, against VQ3's 10.
        verdict: holds
        engine: >-
          A player reaches 320 ups in 11 ticks. 919 of 939 ground ticks from players' demos match.
      - id: cpm.ground.friction
        says: Ground friction is 6, not the 8 of the original CPM.
        verdict: holds
        engine: >-
          A friction of 6 matches 919 of 939 ground ticks from players' demos, and 8 matches only
          15.
      - id: cpm.ground.slick
        says: Slick ground keeps the acceleration of 15, where VQ3's falls to 1.
        verdict: holds
      - id: cpm.ground.knockback
        says: >-
          Ground under the knockback flag keeps the acceleration of 15, which makes a groundboost
          far stronger than in VQ3.
        verdict: holds
        engine: Strafing takes one recorded boost from 556 to 921 ups.

  - section: In the air
    claims:
      - id: cpm.air.side-strafe
        says: In the air, a side key alone accelerates at 70 toward at most 30 ups.
        verdict: holds
        engine: 3027 of 3027 such ticks from players' demos match.
      - id: cpm.air.control
        says: >-
          In the air, forward or back alone turns the velocity toward the wish direction without
          changing speed.
        verdict: holds
        engine: 758 of 763 such ticks from players' demos match.
      - id: cpm.air.stop
        says: Air acceleration is 2.5 when the wish direction is more than 90° from the velocity.
        verdict: holds
      - id: cpm.air.diagonal
        says: >-
          Diagonal input in the air is as in VQ3 when the wish direction is within 90° of the
          velocity.
        verdict: holds
        engine: 5078 of 5143 diagonal ticks from players' demos match.

  - section: Jumps
    claims:
      - id: cpm.jump.timer
        says: A jump opens a window of 400 ms for a double jump.
        verdict: holds
        engine: A jump 49 ticks later is inside it, and one 50 ticks later is not.
      - id: cpm.jump.double
        says: Each jump inside the double-jump window gains 100 ups.
        verdict: holds
        engine: The gain is the same for every jump of a chain. Two jumps in players' demos show it.
      - id: cpm.jump.ramp
        says: A jump adds 270 to upward speed, and replaces downward speed.
        verdict: holds
        engine: Seven jumps in players' demos show it.

  - section: Steps
    claims:
      - id: cpm.step.rising
        says: Inside the double-jump window, a player rising at up to 370 ups can step onto a ledge.
        verdict: holds
        engine: In VQ3 a rising player steps only with ground within 18 units below.
      - id: cpm.step.keep-vertical
        says: After a double jump, a step keeps the vertical speed.
        verdict: holds
        engine: After a single jump the step ends the climb.

  - section: Water
    claims:
      - id: cpm.water.friction
        says: Water friction is half of VQ3's.
        verdict: holds
      - id: cpm.water.swim
        says: Swimming accelerates at 5, up to 0.54 of the run speed.
        verdict: holds
        engine: That is 173 ups, against 160 in VQ3.
      - id: cpm.water.wade
        says: Ankle-deep water limits running to 276 ups.
        verdict: holds

  - section: Solids and items
    claims:
      - id: cpm.base.stuck
        says: A player who is stuck in a solid loses all velocity.
        verdict: holds
        engine: >-
          This is DeFRaG's rule in either physics, under `g_killWallbug 1`, which is its default.
      - id: cpm.item.reach
        says: Items are picked up from as much as 66 units above, against 36 in VQ3.
        verdict: unmeasured
        engine: This was read from the game module. No CPM recording has items.
