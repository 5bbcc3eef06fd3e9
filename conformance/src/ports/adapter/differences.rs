//! What a port declares to differ from the original on purpose, and the ruleset that follows.

use std::sync::Arc;

use strafekit_core::{
    Description, Error as GameError, EventKind, Ruleset, Setup, Simulation, Value, World,
};
use strafekit_mistakes::{Form, Mistake, keeping_fractions, making, mistakes};

use super::reply::{Part, excerpt};
use crate::play::Source;
use crate::source::{Error, Result};

const KEYS: [&str; 3] = ["cvars", "mistakes", "mods"];
const MISTAKE_KEYS: [&str; 3] = ["name", "form", "amount"];

/// Puts mods over a ruleset, given their names or paths.
pub(crate) type ModLoader<'a> =
    &'a dyn Fn(Arc<dyn Ruleset>, &[String]) -> Result<(Arc<dyn Ruleset>, Vec<Source>)>;

#[derive(Clone)]
pub(crate) struct Differences {
    /// The original with the mods, and with the cvars as its defaults.
    pub intended: Arc<dyn Ruleset>,
    pub mods: Vec<Source>,
    /// In the order of the catalogue.
    pub mistakes: Vec<KeptMistake>,
    /// Each difference, as a report names it.
    pub names: Vec<String>,
}

/// A known mistake that a port makes on purpose.
#[derive(Clone, Copy)]
pub(crate) struct KeptMistake {
    pub mistake: &'static Mistake,
    pub form: &'static Form,
    pub amount: f32,
}

impl Differences {
    pub(super) fn none(original: Arc<dyn Ruleset>) -> Self {
        Self {
            intended: original,
            mods: Vec::new(),
            mistakes: Vec::new(),
            names: Vec::new(),
        }
    }

    /// `None` if the reply names mods, and there is nothing to load them.
    pub(super) fn read(
        hello: Part,
        original: Arc<dyn Ruleset>,
        load: Option<ModLoader>,
    ) -> Result<Option<Self>> {
        let mut differences = Self::none(original);
        let Some(declared) = hello.get("differences") else {
            return Ok(Some(differences));
        };
        check_keys(declared, &KEYS)?;
        let mods = declared
            .items("mods")?
            .into_iter()
            .map(|it| it.text().map(str::to_owned));
        differences.names = mods.collect::<Result<_>>()?;
        if !differences.names.is_empty() {
            let Some(load) = load else {
                return Ok(None);
            };
            (differences.intended, differences.mods) =
                load(differences.intended, &differences.names)?;
        }
        if let Some(cvars) = declared.get("cvars") {
            differences.set_defaults(cvars)?;
        }
        for item in declared.items("mistakes")? {
            let kept = KeptMistake::read(item, &differences.intended.description().name)?;
            differences.names.push(kept.mistake.name.to_owned());
            differences.mistakes.push(kept);
        }
        let place = |form: &Form| {
            mistakes()
                .flat_map(|it| &it.forms)
                .position(|it| std::ptr::eq(it, form))
        };
        differences.mistakes.sort_by_key(|it| place(it.form));
        Ok(Some(differences))
    }

    fn set_defaults(&mut self, cvars: Part) -> Result<()> {
        let mut description = self.intended.description().clone();
        check_keys(
            cvars,
            &Vec::from_iter(description.cvars.iter().map(|it| it.name.clone())),
        )?;
        let (mut defaults, mut has_fractions) = (Vec::new(), false);
        for cvar in &mut description.cvars {
            let name = cvar.name.clone();
            if let Some(part) = cvars.get(&name) {
                cvar.default = cvar.parse(&part.value(cvar.kind).to_string())?;
                let is_whole = cvar.default.number().is_none_or(|it| it.fract() == 0.0);
                has_fractions |= !is_whole && ["g_speed", "g_gravity"].contains(&&*name);
                self.names.push(format!("{name} {}", cvar.default));
                defaults.push((name, cvar.default));
            }
        }
        let mut inner = Arc::clone(&self.intended);
        if has_fractions {
            inner = making([(keeping_fractions(), 0.0)], inner);
        }
        self.intended = Arc::new(OtherDefaults {
            inner,
            description,
            defaults,
        });
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// What the port is judged against.
    pub fn reference(&self) -> Arc<dyn Ruleset> {
        let forms = self.mistakes.iter().map(|it| (it.form, it.amount));
        making(forms, Arc::clone(&self.intended))
    }
}

fn check_keys<S: AsRef<str>>(object: Part, known: &[S]) -> Result<()> {
    let is_unknown = |key: &&String| known.iter().all(|it| it.as_ref() != *key);
    match (object.is_object(), object.keys().find(is_unknown)) {
        (false, _) => Err(object.expected("an object")),
        (_, Some(key)) => Err(Error::unknown("key", &excerpt(key.as_bytes()), known)),
        _ => Ok(()),
    }
}

impl KeptMistake {
    /// Reads a name, or an object that also chooses a form and an amount.
    fn read(item: Part, ruleset: &str) -> Result<Self> {
        if item.is_object() {
            check_keys(item, &MISTAKE_KEYS)?;
        }
        let all = Vec::from_iter(mistakes());
        let name = if item.is_object() {
            item.need("name")?
        } else {
            item
        };
        let mistake = all[name.one_of("mistake", &Vec::from_iter(all.iter().map(|it| it.name)))?];
        let numbered = (1..).zip(&mistake.forms);
        let forms = Vec::from_iter(numbered.filter(|it| it.1.rulesets.contains(&ruleset)));
        let Some(&(_, first)) = forms.first() else {
            return Err(Error::new(format!(
                "`{}` cannot be made in {ruleset}",
                mistake.name
            )));
        };
        let chosen = |part: Part| {
            let number = part.number()?;
            let form = forms.iter().find(|it| f64::from(it.0) == number);
            let numbers = Vec::from_iter(forms.iter().map(|it| it.0.to_string())).join(", ");
            let known = || part.expected(format!("one of its forms in {ruleset}: {numbers}"));
            form.map(|it| it.1).ok_or_else(known)
        };
        let form = item.get("form").map_or(Ok(first), chosen)?;
        let amount = match (item.get("amount"), form.amount) {
            (None, usual) => usual.map_or(0.0, |it| it.usual),
            (Some(part), Some(_)) if (0.0..=1e6).contains(&part.number()?) => part.number()? as f32,
            (Some(part), Some(_)) => return Err(part.expected("0 to a million")),
            (Some(_), None) => {
                return Err(Error::new(format!(
                    "that form of `{}` has no amount",
                    mistake.name
                )));
            }
        };
        Ok(Self {
            mistake,
            form,
            amount,
        })
    }
}

/// A ruleset in which some cvars have other defaults.
struct OtherDefaults {
    inner: Arc<dyn Ruleset>,
    description: Description,
    defaults: Vec<(String, Value)>,
}

impl Ruleset for OtherDefaults {
    fn description(&self) -> &Description {
        &self.description
    }

    fn custom_events(&self) -> &[String] {
        self.inner.custom_events()
    }

    fn script_names(&self) -> &[String] {
        self.inner.script_names()
    }

    fn reports(&self, kind: EventKind) -> bool {
        self.inner.reports(kind)
    }

    fn start(
        &self,
        world: &mut dyn World,
        setup: &Setup,
    ) -> Result<Box<dyn Simulation>, GameError> {
        let is_unset =
            |(name, _): &&(String, Value)| setup.cvars.iter().all(|(set, _)| set != name);
        let cvars = Vec::from_iter(
            self.defaults
                .iter()
                .filter(is_unset)
                .chain(setup.cvars)
                .cloned(),
        );
        self.inner.start(world, &setup.with_cvars(&cvars))
    }
}
