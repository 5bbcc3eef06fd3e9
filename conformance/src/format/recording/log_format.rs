//! A case's `log`: the terms in which a running game wrote its recording.

use strafekit_core::Engine;

use crate::format::{Comparison, Direction, PortSpace, profile};
use crate::source::Result;
use crate::source::yaml::{Key, Node, Shape, key, names};

const YAWS: [(&str, f32); 2] = [("left", 1.0), ("right", -1.0)];
const PITCHES: [(&str, f32); 2] = [("down", 1.0), ("up", -1.0)];
const ORIGINS: [(&str, bool); 2] = [("original", false), ("feet", true)];

#[rustfmt::skip]
const AXES: &[Key] = &[
    key("forward", Shape::Text, "Such as +z or -z."),
    key("right", Shape::Text, "Such as +x."),
    key("up", Shape::Text, "Such as +y."),
];

/// How a recording's numbers become the original's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LogFormat {
    pub space: PortSpace,
    pub is_at_feet: bool,
    /// A held key's move value in the log, if that is not the original's.
    pub key: Option<f32>,
    /// The case has a `log`, so the recording is a running game's for certain.
    pub is_declared: bool,
    /// The case says how the player starts.
    pub has_start: bool,
}

impl LogFormat {
    /// That of a recording of an original engine.
    pub const ORIGINAL: Self = Self {
        space: PortSpace::ORIGINAL,
        is_at_feet: false,
        key: None,
        is_declared: false,
        has_start: true,
    };

    #[rustfmt::skip]
    pub const KEYS: &[Key] = &[
        key("unit", Shape::Number, "The length of one map unit in the log: 0.0254 for metres."),
        key("axes", Shape::Keys(AXES), "The directions of a player whose yaw is 0."),
        key("yaw", Shape::OneOf(&names(&YAWS)), "Where a greater yaw looks."),
        key("pitch", Shape::OneOf(&names(&PITCHES)), "Where a greater pitch looks."),
        key("origin", Shape::OneOf(&names(&ORIGINS)), "Which point of the player is logged."),
        key("key", Shape::Number, "A held key's move value in the log, such as 1."),
    ];

    pub fn read(node: Option<&Node>, has_start: bool) -> Result<Self> {
        let mut log = Self {
            has_start,
            is_declared: node.is_some(),
            ..Self::ORIGINAL
        };
        let Some(keys) = node.map(|it| it.keys(Self::KEYS)).transpose()? else {
            return Ok(log);
        };
        let positive = |node: &Node| match node.text()?.trim().parse::<f64>() {
            Ok(number) if (1e-6..=1e6).contains(&number) => Ok(number),
            _ => Err(node.expected("a number above 0")),
        };
        log.space.unit = keys.get("unit").map_or(Ok(1.0), positive)?;
        log.key = (keys.get("key").map(positive).transpose()?).map(|it| it as f32);
        log.space.yaw_sign = keys.get("yaw").map_or(Ok(1.0), |it| it.choice(&YAWS))?;
        log.space.pitch_sign = keys
            .get("pitch")
            .map_or(Ok(1.0), |it| it.choice(&PITCHES))?;
        log.is_at_feet = keys
            .get("origin")
            .map_or(Ok(false), |it| it.choice(&ORIGINS))?;
        if let Some(node) = keys.get("axes") {
            let axes = node.keys(AXES)?;
            let direction = |name| {
                let node = axes.need(name)?;
                Direction::parse(node.text()?)
                    .ok_or_else(|| node.expected("an axis, such as +y or -z"))
            };
            let directions = [direction("forward")?, direction("right")?, direction("up")?];
            (log.space.orient(directions)).map_err(|error| node.location.blame(error))?;
        }
        Ok(log)
    }

    /// How it is compared unless its case says. No other unit or origin keeps the last bit.
    pub fn usual_comparison(&self) -> Comparison {
        const MARGIN: f32 = 0.01;
        let margin = if self.space.unit == 1.0 && !self.is_at_feet {
            0.0
        } else {
            MARGIN
        };
        Comparison {
            position: margin,
            velocity: margin,
            resync: false,
        }
    }

    /// The heading that holds a state column, and what to multiply its numbers by.
    pub(super) fn source_of(&self, column: &str) -> (String, f64) {
        let axis = ['x', 'y', 'z'].iter().position(|&it| column.ends_with(it));
        match (column, axis) {
            ("fall_speed", _) => (column.to_owned(), 1.0 / self.space.unit),
            ("view_yaw", _) => (column.to_owned(), self.space.yaw_sign.into()),
            ("view_pitch", _) => (column.to_owned(), self.space.pitch_sign.into()),
            (_, Some(axis)) if ["", "v", "p", "b"].contains(&&column[..column.len() - 1]) => {
                let (letter, factor) = self.space.source_of(axis);
                (format!("{}{letter}", &column[..column.len() - 1]), factor)
            }
            _ => (column.to_owned(), 1.0),
        }
    }

    /// What to multiply an input by, where the original's held key is `held_key`.
    pub(super) fn input_factor(&self, input: &str, held_key: f32) -> f32 {
        match input {
            "yaw" => self.space.yaw_sign,
            "pitch" => self.space.pitch_sign,
            "forward" | "right" | "up" => self.key.map_or(1.0, |key| held_key / key),
            _ => 1.0,
        }
    }

    /// How far the logged point is below the origin, in map units.
    pub(super) fn drop(&self, engine: Engine, ducked: bool) -> f32 {
        match self.is_at_feet {
            true => profile(engine).rest_height(ducked).floor(),
            false => 0.0,
        }
    }
}
