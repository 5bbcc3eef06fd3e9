//! A built-in ruleset and every known mistake in it, to be held against a port.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use strafekit_core::{Ruleset, Value};
use strafekit_mistakes::{Form, Mistake, mistakes};

use super::Observation;
use super::replay::{FirstDifference, Precision, Replay};
use crate::format::Job;
use crate::judge::{Diagnosis, Suspect};
use crate::play::Trial;

/// The mistake that has too many forms to replay them all, and what is said of any other.
const ROUNDING_MISTAKE: &str = "wrong-precision";
const ROUNDING_CAUSE: &str = "only the last digits differ, so some step is rounded in another way";

pub(crate) struct Candidates {
    real: Arc<dyn Ruleset>,
    mutants: Vec<Mutant>,
}

struct Mutant {
    mistake: &'static Mistake,
    form: &'static Form,
    ruleset: Arc<dyn Ruleset>,
}

impl Candidates {
    /// The candidates for a job that is written for a built-in ruleset without mods. Nobody knows
    /// what the mistakes are in any other.
    pub fn of(job: &Job) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<Candidates>> =
            LazyLock::new(|| strafekit_builtin::all().map(Candidates::new).collect());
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
    pub fn diagnose(&self, trial: &Trial, observation: &Observation) -> Option<Diagnosis> {
        let cvars = &self.own_cvars(trial)?;
        let replay = |precision| Replay {
            trial,
            cvars,
            observation,
            precision,
        };
        // A port with a real mistake seldom has our rounding as well.
        let coarse = replay(Precision::IgnoringRounding);
        if let Some(difference) = coarse.difference(&*self.real) {
            let suspects = self.suspects(&coarse, &difference);
            return Some(Diagnosis { suspects });
        }
        let fine = replay(Precision::AsJudged);
        let difference = fine.difference(&*self.real)?;
        let ticks = fine.ticks_observed(&difference);
        let mut suspects = self.suspects(&fine, &difference);
        // A last digit is too easily matched by chance for a few ticks to mean anything.
        suspects.retain(|suspect| suspect.ticks == ticks);
        if suspects.is_empty() {
            let rounding = strafekit_mistakes::named(ROUNDING_MISTAKE);
            suspects.extend(rounding.map(|mistake| suspect(mistake, ROUNDING_CAUSE, 0)));
        }
        Some(Diagnosis { suspects })
    }

    /// The best form of each mistake that fits, the longest fit first.
    fn suspects(&self, replay: &Replay, difference: &FirstDifference) -> Vec<Suspect> {
        let by_mistake = (self.mutants).chunk_by(|a, b| a.mistake.name == b.mistake.name);
        let fitting = by_mistake.filter_map(|mutants| {
            let able = mutants
                .iter()
                .filter(|it| it.form.can_act_in(difference.stages));
            let fits = able.map(|it| (it, replay.ticks_reproduced(&*it.ruleset, difference)));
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
