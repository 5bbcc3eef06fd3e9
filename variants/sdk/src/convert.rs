//! Between core's plain data and the ABI's, in both directions.

use std::ffi::c_char;
use std::mem::{offset_of, transmute};
use std::ptr;

use strafekit_core::{
    Bounds, Command, Contents, Conventions, Error, Event, EventKind, Field, Kind, Label, Model,
    Surface, Sweep, Trace, Value, Vec3, Weapon,
};

use crate::abi;

/// Converts both ways between two structs that have the same members.
macro_rules! convert_members {
    ($($name:ident { $($member:ident),+ })+) => {$(
        impl From<$name> for abi::$name {
            #[inline]
            fn from(ours: $name) -> Self {
                Self { $($member: ours.$member.into()),+ }
            }
        }

        impl From<abi::$name> for $name {
            #[inline]
            fn from(theirs: abi::$name) -> Self {
                Self { $($member: theirs.$member.into()),+ }
            }
        }
    )+};
}
convert_members!(Vec3 { x, y, z } Bounds { min, max });

/// Fails to compile unless core's struct and the ABI's have the same members in the same places.
///
/// Sweeps and traces cross several times a tick, so while that holds they cross as they are. If
/// core's ever change, they must be copied member by member like the rest.
macro_rules! same_layout {
    ($($name:ident { $($member:ident: $type:ty),+ })+) => {$(
        const _: () = {
            assert!(size_of::<$name>() == size_of::<abi::$name>());
            assert!(align_of::<$name>() == align_of::<abi::$name>());
            $(assert!(offset_of!($name, $member) == offset_of!(abi::$name, $member));)+
            _ = |$($member: $type),+| $name { $($member),+ };
        };
    )+};
}
same_layout! {
    Vec3 { x: f32, y: f32, z: f32 }
    Bounds { min: Vec3, max: Vec3 }
    Sweep { from: Vec3, to: Vec3, shape: Bounds, mask: Contents, model: Model, curves: bool }
    Trace {
        fraction: f32, end: Vec3, normal: Vec3, surface: Surface, start_solid: bool, all_solid: bool
    }
}

impl abi::Sweep {
    #[inline]
    pub fn of(sweep: &Sweep) -> &Self {
        // SAFETY: the layout is the same, and any bits are a valid value of ours.
        unsafe { &*ptr::from_ref(sweep).cast() }
    }

    /// Sweeps through a world.
    #[cfg(feature = "loader")]
    #[inline]
    pub fn through(&self, world: &mut dyn strafekit_core::World) -> abi::Trace {
        #[cold]
        fn with_valid_flag(
            mut sweep: abi::Sweep,
            world: &mut dyn strafekit_core::World,
        ) -> abi::Trace {
            sweep.curves = 1;
            sweep.through(world)
        }
        if self.curves > 1 {
            return with_valid_flag(*self, world);
        }
        // SAFETY: the layout is the same. Only the flag has invalid values, and it is 0 or 1.
        world.sweep(unsafe { &*ptr::from_ref(self).cast() }).into()
    }
}

impl From<Trace> for abi::Trace {
    #[inline]
    fn from(trace: Trace) -> Self {
        // SAFETY: the layout is the same, and any bits are a valid value of ours.
        unsafe { transmute::<Trace, Self>(trace) }
    }
}

impl From<abi::Trace> for Trace {
    #[inline]
    fn from(trace: abi::Trace) -> Self {
        Self {
            fraction: trace.fraction,
            end: trace.end.into(),
            normal: trace.normal.into(),
            surface: Surface::from_bits_retain(trace.surface),
            start_solid: trace.start_solid != 0,
            all_solid: trace.all_solid != 0,
        }
    }
}

impl abi::Trace {
    /// # Safety
    /// Its flags are 0 or 1.
    #[inline]
    pub unsafe fn trusted(self) -> Trace {
        // SAFETY: the layout is the same, and only the flags have invalid values.
        unsafe { transmute::<Self, Trace>(self) }
    }

    /// What a callback returns after an error.
    pub fn nothing() -> Self {
        Trace::clear(Vec3::ZERO).into()
    }
}

pub fn equipment(long_jump: bool) -> u64 {
    if long_jump {
        abi::EQUIPMENT_LONG_JUMP
    } else {
        0
    }
}

impl From<Conventions> for abi::Conventions {
    fn from(ours: Conventions) -> Self {
        Self {
            max_speed: ours.max_speed,
            held_key: ours.held_key.unwrap_or(0.0),
            equipment: equipment(ours.has_long_jump),
        }
    }
}

impl TryFrom<abi::Conventions> for Conventions {
    type Error = Error;

    fn try_from(theirs: abi::Conventions) -> Result<Self, Error> {
        let is_speed = |speed: f32| speed.is_finite() && speed >= 0.0;
        if !is_speed(theirs.max_speed) || !is_speed(theirs.held_key) {
            let refusal = "the speeds of its conventions must be finite, and 0 or more";
            return Err(Error::Ruleset(refusal.to_owned()));
        }
        let mut ours = Self::DEFAULT;
        ours.max_speed = theirs.max_speed;
        ours.held_key = Some(theirs.held_key).filter(|&key| key != 0.0);
        ours.has_long_jump = theirs.equipment & abi::EQUIPMENT_LONG_JUMP != 0;
        Ok(ours)
    }
}

#[inline]
pub fn weapon_number(weapon: Weapon) -> u8 {
    // Core has the same order, which spares every command a search.
    if abi::WEAPONS.get(weapon as usize) == Some(&weapon) {
        return weapon as u8;
    }
    let position = abi::WEAPONS.iter().position(|&known| known == weapon);
    position.unwrap_or(0) as u8
}

#[inline]
pub fn weapon(number: u8) -> Result<Weapon, Error> {
    let known = abi::WEAPONS.get(usize::from(number)).copied();
    known.ok_or_else(|| no_such("weapon", number.into()))
}

#[cold]
pub fn no_such(what: &str, number: u32) -> Error {
    Error::Ruleset(format!("there is no {what} with the number {number}"))
}

impl From<&Command> for abi::Command {
    #[inline]
    fn from(command: &Command) -> Self {
        Self {
            msec: command.msec,
            forward: command.forward,
            right: command.right,
            up: command.up,
            pitch: command.pitch,
            yaw: command.yaw,
            jump: command.jump.into(),
            duck: command.duck.into(),
            attack: command.attack.into(),
            r#use: command.using.into(),
            select: weapon_number(command.select),
        }
    }
}

impl TryFrom<&abi::Command> for Command {
    type Error = Error;

    #[inline]
    fn try_from(command: &abi::Command) -> Result<Self, Error> {
        Ok(Self {
            msec: command.msec,
            forward: command.forward,
            right: command.right,
            up: command.up,
            pitch: command.pitch,
            yaw: command.yaw,
            jump: command.jump != 0,
            duck: command.duck != 0,
            attack: command.attack != 0,
            using: command.r#use != 0,
            select: weapon(command.select)?,
        })
    }
}

impl From<&Event> for abi::Event {
    /// A kind that has no number crosses as a custom event of its name.
    fn from(event: &Event) -> Self {
        let (kind, text) = match abi::EVENTS.iter().position(|&kind| kind == event.kind) {
            Some(number) if event.label == Label::default() => (number as u32, ""),
            Some(number) => (number as u32, event.label.as_str()),
            None => (0, event.name()),
        };
        let mut label = [0; abi::LABEL_BYTES];
        for (place, byte) in label.iter_mut().zip(text.bytes()) {
            *place = byte as c_char;
        }
        Self {
            kind,
            player: event.player,
            weapon: weapon_number(event.weapon),
            amount: event.amount,
            vector: event.vector.into(),
            label,
        }
    }
}

impl TryFrom<&abi::Event> for Event {
    type Error = Error;

    fn try_from(event: &abi::Event) -> Result<Self, Error> {
        let kind = abi::EVENTS.get(event.kind as usize);
        let bytes = event.label.map(|letter| letter as u8);
        let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
        let mut converted = Self::new(*kind.ok_or_else(|| no_such("event", event.kind))?);
        if !text.is_empty() {
            let text = String::from_utf8_lossy(text);
            // A kind that has no number arrives as a custom event of its name.
            match EventKind::from_name(&text).filter(|kind| !abi::EVENTS.contains(kind)) {
                Some(kind) if converted.kind == EventKind::Custom => converted.kind = kind,
                _ => converted.label = Label::new(&text),
            }
        }
        Ok(converted
            .with_player(event.player)
            .with_weapon(weapon(event.weapon)?)
            .with_amount(event.amount)
            .with_vector(event.vector.into()))
    }
}

pub fn kind_number(kind: Kind) -> u32 {
    match kind {
        Kind::Float => abi::FLOAT,
        Kind::Int => abi::INT,
        Kind::Flag => abi::FLAG,
        Kind::Vector => abi::VECTOR,
        Kind::Name(_) => abi::NAME,
    }
}

impl abi::Value {
    pub const ABSENT: Self = Self {
        kind: abi::ABSENT,
        integer: 0,
        number: 0.0,
        vector: abi::Vec3 {
            x: 0.0,
            y: 0.0,
            z: 0.0,
        },
    };

    /// Has the kind of no field, so that the other side reports an error.
    pub const INVALID: Self = Self {
        kind: u32::MAX,
        ..Self::ABSENT
    };

    /// A value of that kind, or `None` if it has another.
    pub fn new(value: Value, kind: Kind) -> Option<Self> {
        let mut raw = Self::ABSENT;
        match (value, kind) {
            (Value::Absent, _) => return Some(raw),
            (Value::Float(number), Kind::Float) => raw.number = number,
            (Value::Int(number), Kind::Int) => raw.integer = number,
            (Value::Flag(on), Kind::Flag) => raw.integer = on.into(),
            (Value::Vector(vector), Kind::Vector) => raw.vector = vector.into(),
            (Value::Name(name), Kind::Name(names)) => {
                let is_it = |known: &&str| known.eq_ignore_ascii_case(name);
                raw.integer = names.iter().position(is_it)? as i32;
            }
            _ => return None,
        }
        raw.kind = kind_number(kind);
        Some(raw)
    }

    /// A value for that field.
    pub fn for_field(value: Value, field: &Field) -> Result<Self, Error> {
        Self::new(value, field.kind).ok_or_else(|| field.refuse(value))
    }

    /// The value, which the other side gave for the field or cvar of that name and kind.
    pub fn read(self, name: &str, kind: Kind) -> Result<Value, Error> {
        let value = match (self.kind, kind) {
            (abi::ABSENT, _) => Some(Value::Absent),
            (abi::FLOAT, Kind::Float) => Some(Value::Float(self.number)),
            (abi::INT, Kind::Int) => Some(Value::Int(self.integer)),
            (abi::FLAG, Kind::Flag) => Some(Value::Flag(self.integer != 0)),
            (abi::VECTOR, Kind::Vector) => Some(Value::Vector(self.vector.into())),
            (abi::NAME, Kind::Name(names)) => {
                let found = names.get(self.integer as usize);
                found.map(|name| Value::Name(name))
            }
            _ => None,
        };
        value.ok_or_else(|| Error::Ruleset(format!("the value for `{name}` is not {kind}")))
    }
}
