//! A built-in ruleset and every known mistake in it, to be held against a port.

use std::sync::{Arc, LazyLock};

use strafekit_core::{Ruleset, Value};
use strafekit_mistakes::{Form, Mistake, mistakes};

use super::Observation;
use super::explanation::{ROUNDING_CAUSE, ROUNDING_MISTAKE};
use super::replay::{FirstDifference, Precision, Replay};
use crate::format::Job;
use crate::judge::{Diagnosis, Suspect};
use crate::play::Trial;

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
            return Some(self.suspects(&coarse, &difference));
        }
        let fine = replay(Precision::AsJudged);
        let mut diagnosis = self.suspects(&fine, &fine.difference(&*self.real)?);
        // A mutant's own rounding can part it from a port that has its mistake.
        diagnosis.ruled_out.clear();
        if diagnosis.suspects.is_empty() {
            let rounding = strafekit_mistakes::named(ROUNDING_MISTAKE);
            (diagnosis.suspects)
                .extend(rounding.map(|mistake| suspect(mistake, ROUNDING_CAUSE, 0)));
        }
        Some(diagnosis)
    }

    /// The mistakes that do all that the port was seen to do. One that follows it for a few ticks
    /// only is too often a wrong constant's double.
    fn suspects(&self, replay: &Replay, difference: &FirstDifference) -> Diagnosis {
        let (ticks, mut diagnosis) = (replay.ticks_observed(difference), Diagnosis::default());
        for (at, mutant) in self.mutants.iter().enumerate() {
            if !mutant.form.can_act_in(difference.stages) {
                continue;
            }
            let (name, id) = (mutant.mistake.name, (self.name().to_owned(), at));
            match replay.ticks_reproduced(&*mutant.ruleset, difference) {
                None => diagnosis.ruled_out.push(id),
                Some(reproduced) if reproduced == ticks => {
                    if diagnosis.suspects.iter().all(|it| it.mistake != name) {
                        diagnosis
                            .suspects
                            .push(suspect(mutant.mistake, mutant.form.cause, ticks));
                    }
                    diagnosis.fitting.push((name.to_owned(), id));
                }
                Some(_) => {}
            }
        }
        diagnosis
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
