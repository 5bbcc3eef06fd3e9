//! The usual mistakes in ports of Quake 3 and GoldSrc movement, as deliberately wrong rulesets.
//!
//! They test the conformance suite, which must fail each of them. They also explain failures: a
//! port that goes wrong just as one of them does has probably made that mistake.
//!
//! A [`Mistake`] comes in one or more [`Form`]s. A form is laid [over](Form::over) a real ruleset
//! from outside, through its stages, its cvars and the world that it is given.
//!
//! ```
//! use std::sync::Arc;
//!
//! let mistake = strafekit_mistakes::named("snap-truncates").unwrap();
//! let form = &mistake.forms[0];
//! assert_eq!(form.cause, "velocity is cut toward zero; the original rounds");
//! assert!(form.over(Arc::new(strafekit_vq3::ruleset())).is_some());
//! assert!(form.over(Arc::new(strafekit_goldsrc_kz::ruleset())).is_none());
//! ```

mod amount;
mod catalogue;
mod form;
mod fractions;
mod mutant;
mod player;
mod shapes;
mod wrong_world;

pub use amount::{Amount, Dimension};
pub use catalogue::{Mistake, Topic, catalogue, mistakes, named};
pub use form::Form;
pub use fractions::keeping_fractions;
pub use mutant::making;
