//! Case files: a world, a start, and either a recording or inputs with expectations.

mod comparison;
mod mod_objects;
pub(super) mod objects;
mod scene;
mod schema;
mod start;
mod table;
mod world;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::format::authored;
use strafekit_core::{Engine, EntityClass};

pub use comparison::Comparison;
pub(crate) use comparison::is_near;
pub(crate) use scene::Evidence;
pub use scene::Scene;
pub use schema::json_schema;
use table::Table;
pub(crate) use table::Template;

pub(crate) use world::read as read_world;
pub(crate) use world::{CONTENTS, InlineWorld, MapWorld, SURFACES, SceneWorld};

use crate::format::LogFormat;
use crate::format::authored::Authored;
use crate::format::hltas::Script;
use crate::format::profile;
use crate::source::yaml::{Key, Keys, Location, Node, Shape, key, quoted};
use crate::source::{Error, Place, Result};

/// The newest version of the case format. A case that names none is version 1.
const FORMAT: i32 = 1;

const NAMES: Shape = Shape::List(&Shape::Text);

#[rustfmt::skip]
const KEYS: &[Key] = &[
    key("version", Shape::Whole, "The version of the case format: 1."),
    key("title", Shape::Text, "What the case shows, as a sentence."),
    key("ruleset", NAMES, "One or more of vq3, cpm, goldsrc-kz and half-life, or the path of a script or library."),
    key("mods", NAMES, "Mods to load, in order: shipped ones by name, others by path."),
    key("claims", NAMES, "The ids of the claims that it shows."),
    key("cvars", Shape::Open(&[], &Shape::Anything), "The cvars that differ from their defaults."),
    key("world", Shape::Keys(world::KEYS), "Where it happens. By default, on a wide floor at z 0."),
    key("start", Shape::Keys(start::KEYS), "The state before the first tick."),
    key("table", Shape::List(&Shape::Open(&[], &Shape::Anything)), "Runs the case once a row, with each $name replaced by that row's value."),
    key("input", Shape::List(&Shape::Named("step")), "What the player does, step by step."),
    key("hltas", Shape::Text, "GoldSrc: a .hltas script, relative to this file, in place of `input`."),
    key("expect", Shape::List(&authored::EXPECTATION), "What must then be true."),
    key("recording", Shape::Text, "A CSV of inputs and states, relative to this file, in place of `input` and `expect`."),
    key("compare", Shape::Keys(Comparison::KEYS), "How closely a recording that is not exact must be matched."),
    key("log", Shape::Keys(LogFormat::KEYS), "The terms in which a running game wrote the recording."),
];

/// A word of a case file, which knows its line.
#[derive(Clone, Debug)]
pub struct Written {
    /// The word.
    pub text: String,
    pub(crate) location: Location,
}

impl Written {
    pub(crate) fn read(node: &Node) -> Result<Self> {
        let (text, location) = (node.text()?.trim().to_owned(), node.location.clone());
        Ok(Self { text, location })
    }

    pub(crate) fn in_code(text: impl std::fmt::Display) -> Self {
        let (text, location) = (text.to_string(), Location::default());
        Self { text, location }
    }

    pub(crate) fn read_all(nodes: &[Node]) -> Result<Vec<Self>> {
        nodes.iter().map(Self::read).collect()
    }

    /// Gives an error this word's file and line.
    pub fn blame(&self, error: impl Into<Error>) -> Error {
        self.location.blame(error)
    }
}

/// One case file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its file.
    pub place: Place,
    /// What it shows.
    pub title: String,
    /// The rulesets that it holds for.
    pub rulesets: Vec<Written>,
    /// The mods that it needs.
    pub mods: Vec<Written>,
    /// The ids of the claims that it shows.
    pub claims: Vec<Written>,
    tree: Node,
    /// Its world, if that has been read already and is left out of the tree.
    world: Option<SceneWorld>,
}

impl Case {
    /// Reads a case file. What depends on the ruleset is read by [`scenes`](Self::scenes).
    /// A `.hltas` script is read as a case that has nothing but that script.
    ///
    /// # Errors
    /// If it is no YAML, is of a newer format, or has a key that is unknown or missing.
    pub fn read(place: &Place) -> Result<Self> {
        match Script::is_at(place) {
            true => Self::of_script(place),
            false => Self::from_tree(place, Node::read(place)?),
        }
    }

    fn of_script(place: &Place) -> Result<Self> {
        let named = Script::read(place)?.ruleset;
        let ruleset = named.as_deref().unwrap_or(profile(Engine::GoldSrc).ruleset);
        let file = quoted(
            &place
                .path()
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
        );
        let text = format!("{{ title: {file}, ruleset: {ruleset}, hltas: {file} }}");
        Self::parse(place, &text)
    }

    /// Reads text as if it were the case file at `place`.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn parse(place: &Place, text: &str) -> Result<Self> {
        Self::from_tree(place, Node::parse(place, text)?)
    }

    /// The case as it is written.
    pub(crate) fn tree(&self) -> &Node {
        &self.tree
    }

    /// The same with the values of one row of its table, from 0, if it has a table.
    pub(crate) fn filled_in(&self, row: usize) -> Result<Node> {
        let Some(table) = self.tree.get("table") else {
            return Ok(self.tree.clone());
        };
        let mut table = Table::read(table)?;
        table.fill(
            &Template::new(&self.tree.without(&["table"])),
            table.rows[row],
        )
    }

    pub(crate) fn from_tree(place: &Place, tree: Node) -> Result<Self> {
        // Before the keys, since a newer format may have others.
        if let Some(version) = tree.get("version")
            && version.whole(1..=i32::MAX)? > FORMAT
        {
            let newer = version.text()?;
            return Err(version.error(format!(
                "this is case format {newer}, and this strafekit reads up to {FORMAT}"
            )));
        }
        let keys = tree.keys(KEYS)?;
        let rulesets = keys.need("ruleset")?;
        if rulesets.items().is_empty() {
            return Err(rulesets.expected("at least one ruleset"));
        }
        let title = keys.get("title").map(Node::text).transpose()?;
        Ok(Self {
            place: place.clone(),
            title: title.unwrap_or_default().trim().to_owned(),
            rulesets: Written::read_all(rulesets.items())?,
            mods: Written::read_all(keys.items("mods"))?,
            claims: Written::read_all(keys.items("claims"))?,
            tree,
            world: None,
        })
    }

    /// The case in a world that has been read already, for one engine and one row.
    pub(crate) fn in_world(self, world: SceneWorld) -> Self {
        let world = Some(world);
        Self { world, ..self }
    }

    /// The names of its rulesets.
    pub(crate) fn ruleset_names(&self) -> Vec<&str> {
        self.rulesets.iter().map(|name| &*name.text).collect()
    }

    /// Whether its inputs are its own, and not a recording's.
    #[must_use]
    pub fn is_authored(&self) -> bool {
        self.tree.get("recording").is_none()
    }

    /// The case for one engine: once, or once for each row of its table.
    ///
    /// # Errors
    /// If anything in it is unknown, missing or of the wrong type.
    pub fn scenes(&self, engine: Engine) -> Result<Vec<Scene>> {
        self.scenes_with(engine, &[])
    }

    /// The same, with the classes of entity that scripts have `added`.
    pub(crate) fn scenes_with(&self, engine: Engine, added: &[EntityClass]) -> Result<Vec<Scene>> {
        let read_world = |node: Option<&Node>| match &self.world {
            Some(world) => Ok(world.clone()),
            None => world::read_with(node, &self.place, engine, added),
        };
        let world = self.tree.get("world");
        let Some(table) = self.tree.get("table") else {
            return Ok(vec![self.scene(
                &self.tree,
                read_world(world)?,
                None,
                engine,
            )?]);
        };
        let mut table = Table::read(table)?;
        // A world that is left out may be all that uses a value.
        if self.world.is_none() {
            table.refuse_unused(&self.tree)?;
        }
        let rest = self.tree.without(&["table", "world"]);
        let (rest, world) = (Template::new(&rest), world.map(Template::new));
        let (mut scenes, mut worlds) = (Vec::new(), HashMap::new());
        for row in table.rows.clone() {
            let world = match worlds.entry(world.as_ref().map(|it| it.values_in(row))) {
                Entry::Occupied(read) => read.into_mut(),
                Entry::Vacant(unread) => {
                    let node = world.as_ref().map(|it| table.fill(it, row)).transpose()?;
                    unread.insert(read_world(node.as_ref())?)
                }
            };
            let tree = table.fill(&rest, row)?;
            scenes.push(self.scene(&tree, world.clone(), Some(row.label()), engine)?);
        }
        Ok(scenes)
    }

    fn scene(
        &self,
        tree: &Node,
        world: SceneWorld,
        row: Option<String>,
        engine: Engine,
    ) -> Result<Scene> {
        let keys = tree.keys(KEYS)?;
        let cvar = |(name, value): &(Node, Node)| Ok((Written::read(name)?, Written::read(value)?));
        let start = keys.get("start");
        let stuck = start.and_then(|start| start.get("stuck")).map(Node::value);
        let targets = start
            .and_then(|start| start.get("targets"))
            .map_or(&[][..], Node::items);
        let players = [start.or(self.tree.get("world")).unwrap_or(tree)]
            .into_iter()
            .chain(targets);
        let origins = players.map(|it| it.get("origin").unwrap_or(it).location.clone());
        let log = LogFormat::read(keys.get("log"), start.is_some())?;
        let (start, pending) = start::read(start, engine)?;
        Ok(Scene {
            row,
            origins: origins.collect(),
            starts_stuck: stuck.transpose()?.unwrap_or(false),
            cvars: keys
                .entries("cvars")?
                .iter()
                .map(cvar)
                .collect::<Result<_>>()?,
            world,
            start,
            pending,
            yaw: 0.0,
            evidence: self.evidence(keys, engine, log)?,
            log,
        })
    }

    fn scripted(&self, name: &Node, keys: Keys, engine: Engine) -> Result<Authored> {
        profile(engine).check_key("hltas", name)?;
        if let Some(both) = keys.get("input") {
            return Err(both.error("a case has either `input` or a `hltas` script"));
        }
        let file = self.place.folder().join(name.text()?);
        if !file.exists() {
            return Err(name.error(format!("there is no script at {file}")));
        }
        Authored::of_script(Script::read(&file)?, name, keys.items("expect"))
    }

    fn evidence(&self, keys: Keys, engine: Engine, log: LogFormat) -> Result<Evidence> {
        let Some(recording) = keys.get("recording") else {
            for name in ["compare", "log"] {
                if let Some(node) = keys.get(name) {
                    return Err(node.error(format!("`{name}` goes with a `recording`")));
                }
            }
            if let Some(name) = keys.get("hltas") {
                return self.scripted(name, keys, engine).map(Evidence::Authored);
            }
            if keys.get("input").is_none() {
                return Err(self.tree.error("a case needs `input` or a `recording`"));
            }
            let authored = Authored::read(keys.need("input")?, keys.items("expect"), engine)?;
            return Ok(Evidence::Authored(authored));
        };
        if let Some(both) = keys.get("hltas") {
            return Err(both.error("a case has either a `recording` or a `hltas` script"));
        }
        if let Some(both) = keys.get("input").or(keys.get("expect")) {
            return Err(both.error("a case has either a `recording`, or `input` and `expect`"));
        }
        let file = self.place.folder().join(recording.text()?);
        if !file.exists() {
            return Err(recording.error(format!("there is no recording at {file}")));
        }
        let comparison = keys.get("compare").map(Comparison::read).transpose()?;
        Ok(Evidence::Recorded(
            file,
            comparison.unwrap_or(log.usual_comparison()),
        ))
    }
}
