//! What the files say: cases, recordings, claims, baselines and demos, as data. Nothing is played here.

pub(crate) mod authored;
mod baseline;
mod case;
mod chart;
mod claims;
mod config;
pub(crate) mod demo;
mod engine;
pub(crate) mod hltas;
mod job;
mod recording;
mod selection;
mod space;
mod suite;
mod trick;
mod value;

pub use authored::{Measure, Moment, Span};
pub use baseline::Baseline;
pub(crate) use baseline::{Entry, Line, Miss, Where};
pub(crate) use case::objects::is_object_key;
pub(crate) use case::{
    CONTENTS, Evidence, InlineWorld, MapWorld, SURFACES, SceneWorld, Template, is_near, read_world,
};
pub use case::{Case, Comparison, Scene, Written, json_schema};
pub(crate) use chart::Series;
pub use chart::{Chart, Mark};
pub use claims::{Claim, ClaimVerdict, Register};
pub(crate) use config::{Config, ConfigCommand};
pub(crate) use engine::{ClassListAdds, Idle, Profile, Resolution, TimerRole, profile};
pub(crate) use engine::{Extremes, ObjectKind, extremes};
pub use job::Job;
pub(crate) use recording::{
    GIVEN, InputColumn, LogFormat, Reader, TickInput, check_length, csv_table,
};
pub use recording::{Given, Recording};
pub use selection::Selection;
pub(crate) use space::{Direction, PortSpace, Triple};
pub use suite::Suite;
pub(crate) use suite::file_of;
pub use trick::Trick;
pub(crate) use value::{rounded, shown, triple};
