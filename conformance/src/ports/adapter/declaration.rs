//! What a port says of itself, in its reply to `hello`.

use serde_json::Value as Json;
use strafekit_core::{EventKind, Level, Ruleset, Setup, Start, Vec3};

use super::differences::{Differences, ModLoader};
use super::needs::{Feature, Needs};
use super::reply::{Part, excerpt};
use super::state::{FURTHER_FIELDS, field_of, first_of_its_kind};
use crate::format::{Direction, PortSpace};
use crate::source::{Error, Result};

/// The newest version of the protocol.
pub(super) const PROTOCOL: u32 = 1;

#[rustfmt::skip]
const KEYS: [&str; 12] = [
    "reply", "protocol", "ruleset", "has", "cvars", "fields", "events", "unit", "axes", "yaw", "pitch",
    "differences",
];

/// Without these there is nothing to judge.
const LEAST_FIELDS: [&str; 2] = ["origin", "velocity"];

/// What a port implements, and how it measures space.
pub(super) struct Declaration {
    /// The built-in ruleset that it is a port of, and how it differs from that on purpose.
    pub differences: Differences,
    /// The reply, if it names mods that are still to be loaded.
    unread: Option<Json>,
    pub features: Vec<Feature>,
    pub cvars: Vec<String>,
    pub fields: Vec<String>,
    pub events: Vec<String>,
    pub space: PortSpace,
}

impl Declaration {
    /// Of a port that names mods, it reads only what they cannot add to.
    pub fn read(hello: Part) -> Result<Self> {
        Self::read_with(hello, None)
    }

    /// The whole of it, with its mods loaded.
    pub fn with_mods(self, load: ModLoader) -> Result<Self> {
        match &self.unread {
            Some(hello) => Self::read_with(Part::root(hello), Some(load)),
            None => Ok(self),
        }
    }

    fn read_with(hello: Part, load: Option<ModLoader>) -> Result<Self> {
        check_protocol(hello)?;
        if let Some(key) = hello.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(Error::unknown("key", &excerpt(key.as_bytes()), KEYS));
        }
        let names: Vec<_> = strafekit_builtin::names().collect();
        let index = hello.need("ruleset")?.one_of("ruleset", &names)?;
        let original = Vec::from_iter(strafekit_builtin::all()).swap_remove(index);
        let Some(differences) = Differences::read(hello, original.clone(), load)? else {
            return Ok(Self {
                differences: Differences::none(original),
                unread: Some(hello.to_json()),
                features: Vec::new(),
                cvars: Vec::new(),
                fields: Vec::new(),
                events: Vec::new(),
                space: space(hello)?,
            });
        };
        let original = differences.intended.clone();
        let cvars = original.description().cvars.iter().map(|cvar| &cvar.name);
        let features = chosen(hello, "has", "feature", Feature::NAMES)?;
        let features = features.iter().filter_map(|name| Feature::from_name(name));
        let declaration = Self {
            features: features.collect(),
            cvars: chosen(hello, "cvars", "cvar", &Vec::from_iter(cvars))?,
            fields: fields(hello, &*original)?,
            events: chosen(hello, "events", "event", EventKind::NAMES)?,
            space: space(hello)?,
            differences,
            unread: None,
        };
        if let Some(field) = LEAST_FIELDS.iter().find(|it| !declaration.reports(it)) {
            let refusal = format!("the port's `fields` must include `{field}`");
            return Err(Error::new(refusal));
        }
        Ok(declaration)
    }

    pub fn reports(&self, field: &str) -> bool {
        self.fields.contains(&first_of_its_kind(field))
    }

    /// Why the port cannot be judged on a case, if it cannot. Of several missing features it names
    /// the hardest, so that a count of one reason is what adding that feature would open up.
    pub fn lacks(&self, needs: &Needs) -> Option<String> {
        let feature = needs
            .features
            .iter()
            .rfind(|one| !self.features.contains(one));
        let cvar = needs.cvars.iter().find(|cvar| !self.cvars.contains(cvar));
        let field = needs.fields.iter().find(|field| !self.reports(field));
        let event = needs
            .events
            .iter()
            .find(|event| !self.events.contains(event));
        feature
            .map(|name| format!("the port has no {name}"))
            .or(cvar.map(|name| format!("the port has no cvar {name}")))
            .or(field.map(|name| format!("the port does not report the field {name}")))
            .or(event.map(|name| format!("the port does not report the event {name}")))
    }
}

/// Comes before all else, since another version may have other keys.
fn check_protocol(hello: Part) -> Result<()> {
    let protocol = hello.need("protocol")?;
    match protocol.number()? {
        version if version == f64::from(PROTOCOL) => Ok(()),
        version if version > f64::from(PROTOCOL) => Err(Error::new(format!(
            "the port speaks protocol {version}, and this strafekit speaks up to {PROTOCOL}"
        ))),
        _ => Err(protocol.expected(format!("version {PROTOCOL}"))),
    }
}

/// The names listed under a key, each spelt as in `known`.
fn chosen<S: AsRef<str>>(hello: Part, key: &str, what: &str, known: &[S]) -> Result<Vec<String>> {
    let spelt = |item: Part| Ok(known[item.one_of(what, known)?].as_ref().to_owned());
    hello.items(key)?.into_iter().map(spelt).collect()
}

/// Each engine has its own, so a refusal lists them.
fn fields(hello: Part, original: &dyn Ruleset) -> Result<Vec<String>> {
    let mut known = known_fields(original)?;
    known.dedup();
    chosen(hello, "fields", "field", &known).map_err(|error| {
        let (ruleset, known) = (&original.description().name, known.join(", "));
        Error::new(format!("{error}\n  {ruleset} has {known}"))
    })
}

fn known_fields(original: &dyn Ruleset) -> Result<Vec<String>> {
    let level = Level::from_brushes(original.description().engine, &[], &[])?;
    let start = Start::at(Vec3::ZERO);
    let setup = Setup::new(&start);
    let simulation = original.start(&mut *level.world(), &setup)?;
    let always = simulation
        .columns()
        .iter()
        .map(|column| field_of(&column.name).0);
    Ok(always.chain(FURTHER_FIELDS.map(String::from)).collect())
}

fn space(hello: Part) -> Result<PortSpace> {
    let mut space = PortSpace::ORIGINAL;
    if let Some(unit) = hello.get("unit") {
        space.unit = unit.number()?;
        if !(1e-6..=1e6).contains(&space.unit) {
            return Err(unit.expected("the length of a map unit, such as 0.0254"));
        }
    }
    if let Some(axes) = hello.get("axes") {
        let direction = |key| {
            let part = axes.need(key)?;
            Direction::parse(part.text()?).ok_or_else(|| part.expected("an axis, such as +y or -z"))
        };
        space.orient([direction("forward")?, direction("right")?, direction("up")?])?;
    }
    let sign = |key, ways: [&str; 2]| {
        let way = hello
            .get(key)
            .map(|part| part.one_of(key, &ways))
            .transpose()?;
        Ok::<_, Error>(if way == Some(1) { -1.0 } else { 1.0 })
    };
    space.yaw_sign = sign("yaw", ["left", "right"])?;
    space.pitch_sign = sign("pitch", ["down", "up"])?;
    Ok(space)
}
