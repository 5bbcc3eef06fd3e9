//! From a demo to a case and its recording.

mod agreement;
mod feats;
mod keys;
mod replay;
mod text;
pub(super) mod world;

use std::path::{Path, PathBuf};

use strafekit_core::Weapon;

pub use self::agreement::Agreement;
pub use self::feats::{Feats, Jump};
use self::replay::Replay;
pub use self::world::Surroundings;
use crate::format::demo::{Demo, Frame};
use crate::format::{Case, Comparison, Job, Suite};
use crate::play::{Fit, Options, Trial};
use crate::runner::Runner;
use crate::source::{Error, Existing, Place, Result, write_whole};

/// The weapons whose shots move the player who fires them.
const PUSHING: [Weapon; 4] = [Weapon::Grenade, Weapon::Rocket, Weapon::Plasma, Weapon::Bfg];

/// A demo as a case, ready to be saved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// Where the case goes.
    pub case_path: PathBuf,
    /// Where its recording goes.
    pub recording_path: PathBuf,
    /// How closely the compared ticks match.
    pub comparison: Comparison,
    /// How much of the demo the ruleset reproduces.
    pub agreement: Agreement,
    /// What the player did.
    pub feats: Feats,
    /// The top of the case, without its recording.
    pub(super) setting: String,
    case: String,
    pub(super) recording: String,
}

impl Demo {
    /// Replays the demo, to make a case that is to be saved as `name` with `.yaml` and `.csv`.
    /// Its folder must exist, since the case names a map by the way from there.
    ///
    /// # Errors
    /// If the world cannot be read, or is the other game's.
    pub fn import(&self, suite: &Suite, world: &Surroundings, name: &Path) -> Result<Import> {
        let [case_path, recording_path] = ["yaml", "csv"].map(|it| name.with_added_extension(it));
        let has_world = !matches!(world, Surroundings::Unknown);
        let pushes = |it: &Frame| it.command.attack && PUSHING.contains(&it.quake3.weapon);
        let fires = has_world && self.frames.iter().any(pushes);
        let world = world.text(self, suite, &case_path)?;
        let demo = self;
        let setting = text::Setting { demo, world, fires }.to_string();
        let replay = Replay::new(self, trial(suite, &case_path, &setting)?, has_world, fires)?;

        let pass = replay.best_pass()?;
        let agreement = Agreement::of(&replay, &pass);
        let mut feats = Feats::of(self);
        feats.jump_stats = replay.jumps(&pass);
        for &(trick, tick) in &pass.tricks {
            feats.note(trick.name(), tick);
        }
        let case = text::CaseText {
            setting: &setting,
            agreement: &agreement,
            comparison: pass.comparison,
            recording: &recording_path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
        };
        Ok(Import {
            case: case.to_string(),
            recording: replay.recording(&pass),
            setting,
            case_path,
            recording_path,
            comparison: pass.comparison,
            agreement,
            feats,
        })
    }
}

impl Import {
    /// Writes the case and its recording.
    ///
    /// # Errors
    /// If no tick is reproduced, or a file cannot be written, or exists and is to be kept.
    pub fn save(&self, existing: Existing) -> Result<()> {
        if self.agreement.reproduced == 0 {
            return Err(Error::new(
                "no tick is reproduced, so a case would check nothing, and none is written",
            ));
        }
        let paths = [&self.case_path, &self.recording_path];
        let is_in_the_way = |path: &&PathBuf| match existing {
            Existing::Replace => path.is_dir(),
            _ => path.symlink_metadata().is_ok(),
        };
        if let Some(path) = paths.into_iter().find(is_in_the_way) {
            let refusal = Error::new("exists already, so nothing was written");
            return Err(refusal.in_file(path.display()));
        }
        write_whole(&self.recording_path, self.recording.as_bytes(), existing)?;
        write_whole(&self.case_path, self.case.as_bytes(), existing)
    }
}

/// The case as `conform` will build it, before it has a recording.
fn trial(suite: &Suite, path: &Path, setting: &str) -> Result<Trial> {
    let text = format!("{setting}input: [{{ ticks: 1 }}]\n");
    let case = Case::parse(&Place::on_disk(path), &text)?;
    let runner = Runner::new(suite.clone(), Options::default())?;
    let plan = runner.plan(&Job::all_of("import", case)[0], Fit::SameRuleset)?;
    Ok(plan.into_trials()?.remove(0))
}
