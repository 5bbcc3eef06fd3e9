//! A step's `strafe` and `strafes`.

use super::Button;
use crate::source::yaml::{Content, Keys, Node, Shape};
use crate::source::{Result, limits};

/// What may stand under `strafe`.
pub(super) const AIM: Shape = Shape::AnyOf(&[
    Shape::OneOf(&["left", "right"]),
    Shape::List(&Shape::Number),
]);

/// The keys of a step that say what strafing decides by itself.
const DECIDED: [&str; 4] = ["yaw", "turn", "forward", "right"];
const MOVE_KEYS: [Button; 4] = [Button::Forward, Button::Back, Button::Left, Button::Right];

/// The way that a strafe turns the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The sign of its turn, in degrees of yaw.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Where strafing is to lead.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim {
    /// In degrees.
    Yaw(f32),
    /// Its x and y.
    Point([f32; 2]),
}

/// A step's move keys and yaw, left to be chosen by simulation.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Strafe {
    /// With the most gain, always to one side.
    Circling(Side),
    /// With the most gain, changing sides as often as that takes.
    Toward(Aim),
    /// In so many strafes.
    Counted(Aim, u32),
}

impl Strafe {
    /// Reads them from the keys of a step that lasts at most `ticks`.
    pub(super) fn read(step: Keys, ticks: i32) -> Result<Option<Self>> {
        let count = step.get("strafes");
        let Some(aim) = step.get("strafe") else {
            let no_aim = "`strafes` needs `strafe` beside it, to say where they lead";
            return count.map_or(Ok(None), |count| Err(count.error(no_aim)));
        };
        refuse_steering(step)?;
        let strafe = match (read_side(aim), count) {
            (Some(side), None) => Self::Circling(side),
            (Some(_), Some(count)) => {
                return Err(count.error(format!(
                    "`strafe: {aim}` is one strafe; for several, give a yaw or a point"
                )));
            }
            (None, None) => Self::Toward(read_aim(aim)?),
            (None, Some(count)) => Self::Counted(read_aim(aim)?, read_count(count, step, ticks)?),
        };
        Ok(Some(strafe))
    }
}

fn refuse_steering(step: Keys) -> Result<()> {
    for name in DECIDED {
        if let Some(value) = step.get(name) {
            return Err(value.error(format!(
                "`strafe` chooses the yaw and the move keys, so leave out `{name}`"
            )));
        }
    }
    let is_move = |key: &&Node| key.value().is_ok_and(|key| MOVE_KEYS.contains(&key));
    match step.items("hold").iter().find(is_move) {
        Some(key) => Err(key.error(format!(
            "`strafe` chooses the move keys, so do not hold `{key}`"
        ))),
        None => Ok(()),
    }
}

fn read_side(node: &Node) -> Option<Side> {
    let sides = [("left", Side::Left), ("right", Side::Right)];
    node.choice(&sides).ok()
}

fn read_aim(node: &Node) -> Result<Aim> {
    const WANTED: &str = "a yaw in degrees, a point [x, y], `left` or `right`";
    match &node.content {
        // A point's height is of no account, so an origin will do.
        Content::List(parts) if parts.len() == 3 => {
            Ok(Aim::Point(node.vector()?.truncate().into()))
        }
        Content::List(_) => {
            let [x, y] = node.exactly(WANTED)?;
            Ok(Aim::Point([x.value()?, y.value()?]))
        }
        _ => (node.value().map(Aim::Yaw)).map_err(|_| node.expected(WANTED)),
    }
}

fn read_count(node: &Node, step: Keys, ticks: i32) -> Result<u32> {
    if let Some(until) = step.get("until").filter(|until| !until.is("land")) {
        return Err(until.error(
            "`strafes` must know how long they have: give `ticks` alone, or `until: land`",
        ));
    }
    match node.whole(1..=limits::TICKS as i32)? {
        count if count > ticks => Err(node.error(format!(
            "{count} strafes take at least as many ticks, and this step has {ticks}"
        ))),
        count => Ok(count.cast_unsigned()),
    }
}
