//! A built-in ruleset and every known mistake in it, to be held against a port.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use strafekit_core::{Ruleset, Value};
use strafekit_mistakes::{Form, Mistake, mistakes};

use super::Conduct;
use super::replay::{Departure, Replay, Sameness};
use crate::{BUILT_IN, Diagnosis, Job, Suspect, Trial, built_in};

/// The mistake that has too many forms to replay them all, and what is said of any other.
const ROUNDING_MISTAKE: &str = "wrong-precision";
const ROUNDING_CAUSE: &str = "only the last digits differ, so some step is rounded in another way";

pub(crate) struct Lineup {
    real: Arc<dyn Ruleset>,
    mutants: Vec<Mutant>,
}

struct Mutant {
    mistake: &'static Mistake,
    form: &'static Form,
    ruleset: Arc<dyn Ruleset>,
}

impl Lineup {
    /// The line-up of a job that is written for a built-in ruleset without mods. Nobody knows
    /// what the mistakes are in any other.
    pub fn of(job: &Job) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<Lineup>> = LazyLock::new(|| {
            let rulesets = BUILT_IN.into_iter().filter_map(built_in);
            rulesets.map(Lineup::new).collect()
        });
        let is_for_job = |it: &&Self| (it.name()).eq_ignore_ascii_case(&job.ruleset.text);
        ALL.iter()
            .find(is_for_job)
            .filter(|_| job.case.mods.is_empty())
    }

    fn new(real: Arc<dyn Ruleset>) -> Self {
        let forms = mistakes().flat_map(|it| it.forms.iter().map(move |form| (it, form)));
        let mutants = forms.filter_map(|(mistake, form)| {
            Some(Mutant {
                mistake,
                form,
                ruleset: form.over(Arc::clone(&real))?,
            })
        });
        let mutants = mutants.collect();
        Self { real, mutants }
    }

    fn name(&self) -> &str {
        &self.real.description().name
    }

    /// Finds the mistakes that do what the port did. A port that did what the real ruleset does
    /// has no diagnosis.
    pub fn diagnose(&self, trial: &Trial, conduct: &Conduct) -> Option<Diagnosis> {
        let cvars = &self.own_cvars(trial)?;
        let replay = |sameness| Replay {
            trial,
            cvars,
            conduct,
            sameness,
        };
        // A port with a real mistake seldom has our rounding as well.
        let coarse = replay(Sameness::BarRounding);
        if let Some(departure) = coarse.departure(&*self.real) {
            let suspects = self.suspects(&coarse, &departure);
            return Some(Diagnosis { suspects });
        }
        let fine = replay(Sameness::AsJudged);
        let departure = fine.departure(&*self.real)?;
        let ticks = fine.ticks_seen(&departure);
        let mut suspects = self.suspects(&fine, &departure);
        // A last digit is too easily matched by chance for a few ticks to mean anything.
        suspects.retain(|suspect| suspect.ticks == ticks);
        if suspects.is_empty() {
            let rounding = strafekit_mistakes::named(ROUNDING_MISTAKE);
            suspects.extend(rounding.map(|mistake| suspect(mistake, ROUNDING_CAUSE, 0)));
        }
        Some(Diagnosis { suspects })
    }

    /// The best form of each mistake that fits, the longest fit first.
    fn suspects(&self, replay: &Replay, departure: &Departure) -> Vec<Suspect> {
        let by_mistake = (self.mutants).chunk_by(|a, b| a.mistake.name == b.mistake.name);
        let fitting = by_mistake.filter_map(|mutants| {
            let able = mutants
                .iter()
                .filter(|it| it.form.can_act_in(departure.stages));
            let fits = able.map(|it| (it, replay.ticks_reproduced(&*it.ruleset, departure)));
            let (best, ticks) = fits.min_by_key(|&(_, ticks)| Reverse(ticks))?;
            (ticks > 0).then(|| suspect(best.mistake, best.form.cause, ticks))
        });
        let mut suspects: Vec<_> = fitting.collect();
        suspects.sort_by_key(|suspect| Reverse(suspect.ticks));
        suspects
    }

    fn own_cvars(&self, trial: &Trial) -> Option<Vec<(String, Value)>> {
        let declared = &self.real.description().cvars;
        let cvars = trial.scene.cvars.iter().map(|(name, value)| {
            let cvar = (declared.iter()).find(|it| it.name.eq_ignore_ascii_case(&name.text))?;
            Some((cvar.name.clone(), cvar.parse(&value.text).ok()?))
        });
        cvars.collect()
    }
}

fn suspect(mistake: &Mistake, cause: &str, ticks: usize) -> Suspect {
    Suspect {
        mistake: mistake.name.to_owned(),
        cause: cause.to_owned(),
        rule: mistake.rule.to_owned(),
        claims: mistake.claims.iter().map(|&id| id.to_owned()).collect(),
        ticks,
    }
}
