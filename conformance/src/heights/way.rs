//! The ways of leaving a ledge, as key presses.

use strafekit_core::{Engine, named};

use super::ledge::brink;
use super::pilot::{Dial, Keys, Pilot, Sight, Stop};

named! {
    /// A way of leaving a ledge. Quake 3 has the first two.
    #[non_exhaustive]
    pub enum Way {
        /// Walk off.
        Walk = "walk",
        /// Jump from rest.
        Jump = "jump",
        /// Duck fully, then jump.
        DuckedJump = "ducked-jump",
        /// Tap duck, which lifts the player.
        DoubleDuck = "double-duck",
        /// Double duck, land and jump.
        CountJump = "count-jump",
        /// Double duck, land ducked and jump ducked.
        DuckedCountJump = "ducked-count-jump",
        /// The first bunny hop after a jump.
        Bhop = "bhop",
        /// The second bunny hop.
        Bhop2 = "bhop-2",
        /// The third bunny hop.
        Bhop3 = "bhop-3",
        /// The first hop that lands ducked and stands up as it jumps.
        StandUpBhop = "standup-bhop",
        /// The second such hop.
        StandUpBhop2 = "standup-bhop-2",
        /// The third such hop.
        StandUpBhop3 = "standup-bhop-3",
        /// The first hop that lands and jumps ducked.
        DuckBhop = "duck-bhop",
        /// The second such hop.
        DuckBhop2 = "duck-bhop-2",
        /// The third such hop.
        DuckBhop3 = "duck-bhop-3",
    }
}

/// The keys with which a kind of bunny hop comes down, and those with which it goes up again.
type Hop = (Keys, Keys);

const PLAIN: Hop = (Keys::NONE, Keys::JUMP);
const STAND_UP: Hop = (Keys::DUCK, Keys::JUMP);
const DUCKED: Hop = (Keys::DUCK, Keys::DUCK.and_jump());

impl Way {
    /// Takes a player from rest on the ledge into the air beyond it.
    pub(super) fn leave(self, pilot: &mut Pilot, late_ticks: u32) -> Result<(), Stop> {
        match self {
            Self::Walk => return walk_off(pilot),
            Self::Jump => pilot.step(Keys::JUMP, "jump")?,
            Self::DuckedJump => {
                pilot.hold(Keys::DUCK, "duck", |player| player.is(Dial::Ducked))?;
                pilot.step(Keys::DUCK.and_jump(), "jump")?;
            }
            Self::DoubleDuck => double_duck(pilot)?,
            Self::CountJump => count_jump(pilot, PLAIN)?,
            Self::DuckedCountJump => count_jump(pilot, DUCKED)?,
            Self::Bhop => bunny_hop(pilot, PLAIN, 1, late_ticks)?,
            Self::Bhop2 => bunny_hop(pilot, PLAIN, 2, late_ticks)?,
            Self::Bhop3 => bunny_hop(pilot, PLAIN, 3, late_ticks)?,
            Self::StandUpBhop => bunny_hop(pilot, STAND_UP, 1, late_ticks)?,
            Self::StandUpBhop2 => bunny_hop(pilot, STAND_UP, 2, late_ticks)?,
            Self::StandUpBhop3 => bunny_hop(pilot, STAND_UP, 3, late_ticks)?,
            Self::DuckBhop => bunny_hop(pilot, DUCKED, 1, late_ticks)?,
            Self::DuckBhop2 => bunny_hop(pilot, DUCKED, 2, late_ticks)?,
            Self::DuckBhop3 => bunny_hop(pilot, DUCKED, 3, late_ticks)?,
        }
        drift_off(pilot)
    }
}

fn double_duck(pilot: &mut Pilot) -> Result<(), Stop> {
    pilot.step(Keys::DUCK, "tap duck")?;
    Ok(pilot.step(Keys::NONE, "let go, and be lifted")?)
}

fn count_jump(pilot: &mut Pilot, (down, up): Hop) -> Result<(), Stop> {
    double_duck(pilot)?;
    pilot.land(down, "land")?;
    Ok(pilot.step(up, "jump")?)
}

fn bunny_hop(pilot: &mut Pilot, (down, up): Hop, hops: u32, late_ticks: u32) -> Result<(), Stop> {
    pilot.step(Keys::JUMP, "jump")?;
    for _ in 0..hops {
        pilot.land(down, "land")?;
        (0..late_ticks).try_for_each(|_| pilot.step(down, "wait"))?;
        pilot.step(up, "hop")?;
    }
    Ok(())
}

fn walk_off(pilot: &mut Pilot) -> Result<(), Stop> {
    let brink = brink(pilot.engine());
    let is_clear = |player: Sight| player.read(Dial::X) > brink;
    let mut push = pilot.key();
    // Quake 3's fall must be brought to plumb, and a short one leaves no time to undo a full step.
    if pilot.engine() == Engine::Quake3 {
        for gentle in (1..push as i32).map(|gentle| gentle as f32) {
            if is_clear(pilot.attempt(Keys::NONE.pushing(gentle))?) {
                push = gentle;
                break;
            }
        }
    }
    pilot.hold(Keys::NONE.pushing(push), "walk off", is_clear)?;
    match pilot.sight().is(Dial::OnGround) {
        true => Err(Stop::NoFall),
        false => Ok(()),
    }
}

/// Steers a player who has just taken off past the edge.
fn drift_off(pilot: &mut Pilot) -> Result<(), Stop> {
    let brink = brink(pilot.engine());
    let ducked = pilot.sight().is(Dial::Ducked);
    let posture = if ducked { Keys::DUCK } else { Keys::NONE };
    pilot.hold(posture.pushing(pilot.key()), "clear the edge", |player| {
        player.read(Dial::X) > brink || player.is(Dial::OnGround)
    })?;
    if pilot.air_ticks == 0 || pilot.sight().is(Dial::OnGround) {
        return Err(Stop::GaveUp("this does not get the player off the ledge"));
    }
    // Standing up on the way up could put the feet on a floor that is close below.
    if ducked {
        pilot.hold(posture, "rise", |player| player.read(Dial::Vz) <= 0.0)?;
    }
    Ok(())
}
