//! How a character controller knows that it is on the ground, and stays there.

use strafekit_core::stage::{GroundProbe, JumpInput, Moment, Moved, Timers};

use super::{EVERY_GAME, QUAKE3};
use crate::player::Player;
use crate::{Amount, Form};

/// The downward speed that a player on the ground is given.
#[derive(Clone, Copy)]
enum Stick {
    Fixed,
    TickOfGravity,
    /// As Quake 3 leaves it.
    RoundedTickOfGravity,
    /// Gravity acts on the ground too.
    FixedAndGravity,
}

impl Stick {
    fn speed(self, player: &Player) -> f32 {
        match self {
            Self::Fixed => player.amount,
            Self::TickOfGravity => player.gravity() * player.dt(),
            Self::RoundedTickOfGravity => Self::TickOfGravity.speed(player).round(),
            Self::FixedAndGravity => player.amount + player.gravity() * player.dt(),
        }
    }

    fn form(self) -> Form {
        const CAUSE: &str =
            "a player on the ground is given a downward speed; the original has none";
        const USUAL_SPEED: Amount = Amount::speed("the downward speed", 80.0);
        let form = Form::new(EVERY_GAME, CAUSE);
        match self {
            Self::Fixed => form.measuring(USUAL_SPEED),
            Self::TickOfGravity => form.detailed("a tick's gravity"),
            Self::RoundedTickOfGravity => {
                Form::new(QUAKE3, CAUSE).detailed("a tick's gravity, rounded")
            }
            Self::FixedAndGravity => form
                .detailed("plus a tick's gravity")
                .measuring(USUAL_SPEED),
        }
    }

    /// After each tick that ends on the ground.
    fn after_ticks(self) -> Form {
        self.form().at(move |_: &mut Moved, player| {
            if player.on_ground() {
                player.set_vertical_speed(-self.speed(player));
            }
        })
    }

    /// After each tick that begins on the ground and has no jump.
    fn after_walks(self) -> Form {
        self.form()
            .detailed("not in the tick of a landing")
            .at(|input: &mut JumpInput, player| {
                player.notes.flag = player.on_ground() && !input.jumps
            })
            .at(move |_: &mut Moved, player| {
                if player.notes.flag {
                    player.set_vertical_speed(-self.speed(player));
                }
            })
    }
}

/// The original's next tick would make use of that speed, as in an overbounce. A controller's drops it.
fn dropping_it(form: Form) -> Form {
    form.at(|_: &mut Timers, player| {
        if player.on_ground() && player.velocity().z < 0.0 {
            player.set_vertical_speed(0.0);
        }
    })
}

pub fn stick_velocity() -> Vec<Form> {
    let sticks = [Stick::Fixed, Stick::TickOfGravity, Stick::FixedAndGravity];
    let dropped = sticks.map(|it| [it.after_ticks(), it.after_walks()].map(dropping_it));
    let kept = [Stick::Fixed, Stick::TickOfGravity]
        .map(|it| it.after_ticks().detailed("the next tick begins with it"));
    let rounded = Stick::RoundedTickOfGravity;
    let rounded = [rounded.after_ticks(), rounded.after_walks()].map(dropping_it);
    let dropped = dropped.into_iter().flatten();
    dropped.chain(kept).chain(rounded).collect()
}

pub fn stale_ground() -> Vec<Form> {
    let cause = "a tick goes by the last one's ground flag; the original looks before it moves";
    let from_last_tick = Form::new(EVERY_GAME, cause).at(|probe: &mut GroundProbe, player| {
        player.skip_if(probe.moment == Moment::BeforeMove && !player.on_ground());
    });
    let cause = "the ground flag is from before the move; the original looks again after it";
    let from_before = Form::new(EVERY_GAME, cause).at(|probe: &mut GroundProbe, player| {
        player.skip_if(probe.moment == Moment::AfterMove);
    });
    let late = [
        (0, "so are the first two ticks"),
        (1, "so is the first tick"),
        (2, "but not the first tick"),
    ];
    let late = late.map(|(head_start, detail)| walking_late(head_start).detailed(detail));
    [from_last_tick, from_before]
        .into_iter()
        .chain(late)
        .collect()
}

/// A walk needs two ticks in a row that begin on the ground. A start counts as `head_start` of them.
fn walking_late(head_start: u8) -> Form {
    let cause = "the tick after a landing is still spent in the air; the original walks at once";
    Form::new(EVERY_GAME, cause).at(move |probe: &mut GroundProbe, player| {
        if probe.moment != Moment::BeforeMove {
            return;
        }
        let has_started = std::mem::replace(&mut player.notes.flag, true);
        player.notes.number = match (has_started, player.on_ground()) {
            (false, _) => f32::from(head_start),
            (true, false) => 0.0,
            (true, true) => (player.notes.number + 1.0).min(2.0),
        };
        if player.notes.number < 2.0 {
            player.set("on_ground", false);
            player.skip();
        }
    })
}
