//! What happened during a tick. Events report; only hooks can act on them.

use std::fmt;

use glam::Vec3;

use crate::{Weapon, named};

named! {
    /// What an [`Event`] reports, and what its `amount`, `vector` and `label` then hold.
    #[non_exhaustive]
    pub enum EventKind {
        /// A mod's own event. The label is its name.
        Custom = "custom",
        /// A jump. The amount is its upward speed, the vector the velocity just before it.
        Jump = "jump",
        /// A ground probe found walkable ground after air. The amount is the falling speed at the
        /// start of the tick, the vector the ground's normal, the label the moment in the tick,
        /// such as after_move.
        Land = "land",
        /// A ground probe found no walkable ground after ground. The label is the moment, as for land.
        LeaveGround = "leave_ground",
        /// A move hit a surface. The amount is the speed into it, the vector its normal.
        Contact = "contact",
        /// A move followed the crease between two planes. The amount is the share of the speed
        /// along it that was kept, the vector its direction.
        Crease = "crease",
        /// A move lost all its velocity. The amount is the speed lost, the vector the last normal,
        /// the label why: solid, corner, reversed or no_progress.
        Jam = "jam",
        /// A step up. The amount is its height.
        Step = "step",
        /// The ducked hull came into use.
        Duck = "duck",
        /// The player stood up, or gave up a duck.
        StandUp = "stand_up",
        /// The water level changed. The amount is the new level.
        Water = "water",
        /// A jump out of water began.
        WaterJump = "water_jump",
        /// A climb began. The vector is the ladder's normal.
        Ladder = "ladder",
        /// A fall hurt, or would have but for god mode. The amount is the damage.
        FallDamage = "fall_damage",
        /// A weapon began to go down.
        WeaponDrop = "weapon_drop",
        /// A weapon began to come up.
        WeaponRaise = "weapon_raise",
        /// A weapon came up and is ready.
        WeaponReady = "weapon_ready",
        /// A weapon fired. The vector is the muzzle.
        Shot = "shot",
        /// A weapon clicked on empty.
        Empty = "empty",
        /// The client chose a weapon by itself. The label is why: pickup or empty.
        Autoswitch = "autoswitch",
        /// A grenade bounced. The vector is where.
        GrenadeBounce = "grenade_bounce",
        /// A projectile exploded. The amount is the radius, the vector the centre.
        Explosion = "explosion",
        /// The hook took hold. The vector is where.
        Hook = "hook",
        /// A hit pushed the player. The amount is the push's size, the vector the push, the label
        /// splash or direct.
        Knockback = "knockback",
        /// The player was hurt. The amount is the health lost, the label the cause.
        Damage = "damage",
        /// The player died.
        Death = "death",
        /// The player came back to life.
        Respawn = "respawn",
        /// An item was taken. The label is its class.
        Pickup = "pickup",
        /// A jump pad or a push acted. The vector is the new velocity, but of a GoldSrc `trigger_push` only its own part.
        JumpPad = "jump_pad",
        /// A teleporter acted. The vector is the new origin.
        Teleport = "teleport",
        /// A door, button, platform or train began to move. The amount is the N of its mN_ columns.
        /// In GoldSrc the vector is its velocity or its spin.
        Mover = "mover",
        /// The run timer started.
        TimerStart = "timer_start",
        /// A timed run passed a checkpoint. The amount is its time so far, in milliseconds.
        TimerCheckpoint = "timer_checkpoint",
        /// A timed run finished. The amount is its time, in milliseconds.
        TimerFinish = "timer_finish",
        /// The player pressed a button. The amount is its number as a mover, the label its target.
        Button = "button",
        /// The player blocked a mover. The amount is its number.
        Blocked = "blocked",
    }
}

/// Something that happened to a player, or because of one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[non_exhaustive]
pub struct Event {
    /// What happened. It also says what the other fields mean.
    pub kind: EventKind,
    /// Who it happened to, or whose projectile it was. The first player is 0.
    pub player: u8,
    /// The weapon concerned, if any.
    pub weapon: Weapon,
    /// Its size.
    pub amount: f32,
    /// Its place or direction.
    pub vector: Vec3,
    /// A word about it.
    pub label: Label,
}

impl Event {
    /// How long a chain of events may be in one tick, in which a hook on each sets off the next.
    pub const CHAIN_LIMIT: usize = 16;

    /// An event of the first player's, with nothing more to say yet.
    #[inline]
    #[must_use]
    pub fn new(kind: EventKind) -> Self {
        Self {
            kind,
            ..Self::default()
        }
    }

    /// The event as another player's.
    #[inline]
    #[must_use]
    pub fn with_player(self, player: u8) -> Self {
        Self { player, ..self }
    }

    /// The event with an amount.
    #[inline]
    #[must_use]
    pub fn with_amount(self, amount: f32) -> Self {
        Self { amount, ..self }
    }

    /// The event with a vector.
    #[inline]
    #[must_use]
    pub fn with_vector(self, vector: Vec3) -> Self {
        Self { vector, ..self }
    }

    /// The event with a weapon.
    #[inline]
    #[must_use]
    pub fn with_weapon(self, weapon: Weapon) -> Self {
        Self { weapon, ..self }
    }

    /// The event with a label.
    #[inline]
    #[must_use]
    pub fn with_label(self, label: &str) -> Self {
        let label = Label::new(label);
        Self { label, ..self }
    }

    /// Its name in cases and reports: its kind's, or the one that a mod gave it.
    #[must_use]
    pub fn name(&self) -> &str {
        match self.kind {
            EventKind::Custom => self.label.as_str(),
            kind => kind.name(),
        }
    }
}

/// A short word, stored in place so that an event is plain data.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Label([u8; Self::CAPACITY]);

impl Label {
    /// The longest label, in bytes.
    pub const CAPACITY: usize = 24;

    /// As much of `text` as fits.
    #[inline]
    #[must_use]
    pub fn new(text: &str) -> Self {
        let length = text.floor_char_boundary(Self::CAPACITY);
        let mut bytes = [0; Self::CAPACITY];
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self(bytes)
    }

    /// The word, which is empty if there is none.
    #[must_use]
    pub fn as_str(&self) -> &str {
        let text = self.0.split(|&byte| byte == 0).next().unwrap_or_default();
        std::str::from_utf8(text).unwrap_or_default()
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
