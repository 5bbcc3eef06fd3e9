//! The projectiles that scripts declare. The layer keeps and flies them, through the engine's
//! sweeps and its `explode` action, so they work over any base.

mod flight;

use strafekit_core::save::{Reader, Writer, require};
use strafekit_core::stage::Stage;
use strafekit_core::{Error, Vec3, Weapon};

use crate::limits;
use crate::value::bounded_vector;

/// The weapons of Quake 3 whose projectiles a script can fire.
pub(crate) const WEAPONS: [Weapon; 4] =
    [Weapon::Grenade, Weapon::Rocket, Weapon::Plasma, Weapon::Bfg];
/// The stages that a script's projectile goes through.
pub(crate) const STAGES: [Stage; 4] = [
    Stage::Launch,
    Stage::ProjectileMove,
    Stage::Bounce,
    Stage::Impact,
];

/// How a kind of projectile flies and explodes.
#[derive(Clone)]
pub(crate) struct ProjectileKind {
    pub name: String,
    /// The weapon that it stands in for, in an engine without weapons.
    pub weapon: Weapon,
    /// In units a second.
    pub speed: f32,
    /// In units a second squared.
    pub gravity: f32,
    /// The share of its speed that it keeps in a bounce. With none, it explodes on what it meets.
    pub bounce: Option<f32>,
    pub fuse_ms: i32,
    pub damage: i32,
    /// In units.
    pub radius: f32,
}

impl ProjectileKind {
    /// A kind with the figures of Quake 3's rocket, which are the defaults.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            weapon: Weapon::None,
            speed: 900.0,
            gravity: 0.0,
            bounce: None,
            fuse_ms: 15_000,
            damage: 100,
            radius: 120.0,
        }
    }

    /// The kind with the figures of the weapon of that name in VQ3.
    pub fn of_weapon(name: &str) -> Option<Self> {
        let weapon = WEAPONS.into_iter().find(|it| it.name() == name)?;
        let rocket = Self {
            weapon,
            ..Self::new(name)
        };
        let fast = Self {
            speed: 2000.0,
            fuse_ms: 10_000,
            ..rocket.clone()
        };
        Some(match weapon {
            Weapon::Grenade => Self {
                speed: 700.0,
                gravity: 800.0,
                bounce: Some(0.65),
                fuse_ms: 2500,
                radius: 150.0,
                ..rocket
            },
            Weapon::Plasma => Self {
                damage: 15,
                radius: 20.0,
                ..fast
            },
            Weapon::Bfg => fast,
            _ => rocket,
        })
    }

    /// The variables that hold how many of them a player has, and where the oldest is.
    pub fn variables(&self) -> [String; 2] {
        ["count", "at"].map(|part| format!("{}_{part}", self.name))
    }
}

/// How far a projectile has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// It is asked for, and its velocity is only a direction.
    Asked,
    Flying,
    Resting,
}

impl Phase {
    const ALL: [Self; 3] = [Self::Asked, Self::Flying, Self::Resting];
}

/// One projectile.
#[derive(Clone, Copy)]
pub(crate) struct Projectile {
    /// Its position in the catalogue.
    pub kind: usize,
    pub owner: usize,
    pub phase: Phase,
    pub position: Vec3,
    pub velocity: Vec3,
    pub age_ms: i32,
    pub fuse_ms: i32,
}

impl Projectile {
    pub fn write_all(all: &[Self], writer: &mut Writer) -> Result<(), Error> {
        writer.put(&all.len())?;
        for &Self {
            kind,
            owner,
            phase,
            position,
            velocity,
            age_ms,
            fuse_ms,
        } in all
        {
            writer.put(&(
                kind,
                owner,
                phase as usize,
                position,
                velocity,
                age_ms,
                fuse_ms,
            ))?;
        }
        Ok(())
    }

    /// Reads those of a game with so many kinds and players.
    pub fn read_all(reader: &mut Reader, kinds: usize, players: usize) -> Result<Vec<Self>, Error> {
        const PART: &str = "a mod's projectile";
        let count: usize = reader.take()?;
        require(count <= limits::PROJECTILES * players, PART)?;
        let read = |_| {
            let (kind, owner, phase, position, velocity, age_ms, fuse_ms): (
                _,
                _,
                usize,
                _,
                _,
                _,
                _,
            ) = reader.take()?;
            require(
                kind < kinds && owner < players && phase < Phase::ALL.len(),
                PART,
            )?;
            require(
                bounded_vector(position)
                    .and(bounded_vector(velocity))
                    .is_ok(),
                PART,
            )?;
            let phase = Phase::ALL[phase];
            Ok(Self {
                kind,
                owner,
                phase,
                position,
                velocity,
                age_ms,
                fuse_ms,
            })
        };
        (0..count).map(read).collect()
    }
}
