//! Writes a sweep's values into a case, so that the case's own reader checks each one.

use std::sync::Arc;

use strafekit_core::{Ruleset, Start};

use super::Axis;
use crate::format::{Case, Job, SceneWorld, Template};
use crate::play::Trial;
use crate::runner::Runner;
use crate::source::yaml::{Content, Node};
use crate::source::{Error, Result};

/// The keys of a case that hold anything to vary.
const ROOTS: [&str; 5] = ["start", "input", "world", "cvars", "expect"];
const COMPONENTS: [&str; 3] = ["x", "y", "z"];

/// A case cut down to one row of its table, and the path to each axis's value in it.
pub(super) struct Editor {
    tree: Node,
    /// The same without its world, which can be far larger than all the rest.
    rest: Node,
    paths: Vec<Vec<String>>,
    /// Whether each axis changes the world.
    pub changes_world: Vec<bool>,
    /// The world as the case has it.
    world: SceneWorld,
    ruleset: Arc<dyn Ruleset>,
}

impl Editor {
    pub fn new(runner: &Runner, job: &Job, row: usize, axes: &[Axis]) -> Result<Self> {
        let trials = super::trials(runner, job)?;
        let no_row = || Error::new(format!("choose a row from 1 to {}", trials.len()));
        let trial = trials.get(row).ok_or_else(no_row)?;
        let mut tree = job.case.tree().clone();
        if let Some(table) = tree.get("table") {
            let only = Content::List(vec![table.items()[row].clone()]);
            reach(&mut tree, &["table"])?.content = only;
        }
        let fixed = runner.fixed_cvars(&trial.ruleset)?;
        let mut paths = Vec::new();
        for axis in axes {
            let blame = |error: Error| Error::new(format!("{}: {}", axis.name(), error.message));
            let path = path_of(axis.name(), &tree, trial)?;
            spell_out(&mut tree, &trial.scene.start, &path).map_err(blame)?;
            check(&path, &paths, &mut tree, &fixed).map_err(blame)?;
            paths.push(path);
        }
        let world = tree.get("world").map(Template::new);
        let changes_world = |path: &Vec<String>| match &*path[0] {
            "table" => world.as_ref().is_some_and(|world| world.uses(&path[2])),
            root => root == "world",
        };
        Ok(Self {
            changes_world: paths.iter().map(changes_world).collect(),
            rest: tree.without(&["world"]),
            world: trial.scene.world.clone(),
            ruleset: Arc::clone(&trial.ruleset),
            tree,
            paths,
        })
    }

    /// The world with a value for each axis.
    pub fn world_with(&self, job: &Job, values: &[&str]) -> Result<SceneWorld> {
        if !self.changes_world.contains(&true) {
            return Ok(self.world.clone());
        }
        let case = edited(job, &self.tree, self.paths.iter().zip(values))?;
        let ruleset = self.ruleset.description();
        Ok(case
            .scenes_with(ruleset.engine, &ruleset.entity_classes)?
            .remove(0)
            .world)
    }

    /// The job with a value for each axis, in the world that those values give.
    pub fn job_with(&self, job: &Job, values: &[&str], world: &SceneWorld) -> Result<Job> {
        let edits = self.paths.iter().zip(values);
        let edits = edits.filter(|(path, _)| path[0] != "world");
        let mut job = job.clone();
        job.case = Arc::new(edited(&job, &self.rest, edits)?.in_world(world.clone()));
        Ok(job)
    }
}

/// A case with a value written at the end of each path.
fn edited<'a>(
    job: &Job,
    tree: &Node,
    edits: impl Iterator<Item = (&'a Vec<String>, &'a &'a str)>,
) -> Result<Case> {
    let mut tree = tree.clone();
    for (path, &value) in edits {
        reach(&mut tree, path)?.content = Content::Text(value.to_owned());
    }
    Case::from_tree(&job.case.place, tree)
}

/// Writes out a vector that the case leaves to its default, if the path leads to a part of it.
fn spell_out(tree: &mut Node, start: &Start, path: &[String]) -> Result<()> {
    let (name, vector) = match path {
        [root, name, _] if root == "start" && name == "origin" => (name, start.origin),
        [root, name, _] if root == "start" && name == "velocity" => (name, start.velocity),
        _ => return Ok(()),
    };
    let node = reach(tree, &["start", name])?;
    if matches!(node.content, Content::Nothing) {
        let part = |part: f32| beside(node, Content::Text(part.to_string()));
        node.content = Content::List(vector.to_array().map(part).into());
    }
    Ok(())
}

/// A bare name is a value of the case's table, or else a cvar.
fn path_of(name: &str, tree: &Node, trial: &Trial) -> Result<Vec<String>> {
    let lower = name.to_lowercase();
    let words: Vec<_> = lower.split('.').collect();
    let row = tree.get("table").and_then(|table| table.items().first());
    let row = row.map_or(Ok(&[][..]), Node::entries)?;
    let row = row.iter().filter_map(|(name, _)| name.text().ok());
    let cvars = trial.ruleset.description().cvars.iter();
    let cvars = cvars.map(|cvar| &*cvar.name);
    let is_first = |known: &str| known.eq_ignore_ascii_case(words[0]);
    let prefix: &[&str] = match words.len() {
        _ if row.clone().any(is_first) => &["table", "1"],
        1 if cvars.clone().any(is_first) => &["cvars"],
        1 => {
            let unknown = Error::unknown("cvar or table value", name, row.chain(cvars));
            let paths = "A path, as in start.origin.z or input.2.pitch, reaches anything else";
            return Err(Error::new(format!("{unknown} {paths}")));
        }
        _ if ROOTS.contains(&words[0]) => &[],
        _ => return Err(Error::unknown("part of a case", words[0], row.chain(ROOTS))),
    };
    Ok(prefix
        .iter()
        .chain(&words)
        .map(|&word| word.into())
        .collect())
}

/// Refuses a path that leads nowhere, or whose value something else would override. `fixed` has
/// the cvars that the options set.
fn check(
    path: &[String],
    earlier: &[Vec<String>],
    tree: &mut Node,
    fixed: &[String],
) -> Result<()> {
    let is_set = path[0] == "cvars" && fixed.iter().any(|name| name.eq_ignore_ascii_case(&path[1]));
    if is_set || earlier.iter().any(|other| other == path) {
        return Err(Error::new("it is given twice"));
    }
    if path[0] == "input" && tree.get("recording").is_some() {
        return Err(Error::new("a recorded case has no steps to vary"));
    }
    match &reach(tree, path)?.content {
        Content::Text(text) if text.starts_with('$') => Err(from_table(text)),
        _ => Ok(()),
    }
}

fn from_table(name: &str) -> Error {
    let bare = name.trim_start_matches('$');
    Error::new(format!("the case has `{name}` there, so vary `{bare}`"))
}

/// The value at the end of a path. A key that the case leaves out is added.
fn reach<'a>(node: &'a mut Node, path: &[impl AsRef<str>]) -> Result<&'a mut Node> {
    path.iter()
        .try_fold(node, |node, word| child(node, word.as_ref()))
}

fn child<'a>(node: &'a mut Node, word: &str) -> Result<&'a mut Node> {
    let component = COMPONENTS.iter().position(|&name| name == word);
    let number = word.parse::<usize>().ok();
    match node.content {
        Content::Nothing if number.is_none() => node.content = Content::Map(Vec::new()),
        // A single value counts as a list of one.
        Content::Map(_) if number == Some(1) => return Ok(node),
        _ => {}
    }
    let key = beside(node, Content::Text(word.to_owned()));
    match &mut node.content {
        Content::Map(entries) if number.is_none() => {
            let found = entries.iter().position(|(key, _)| key.is(word));
            let at = found.unwrap_or_else(|| {
                entries.push((key.clone(), beside(&key, Content::Nothing)));
                entries.len() - 1
            });
            Ok(&mut entries[at].1)
        }
        Content::List(items) => {
            let length = items.len();
            let at = component.or(number.and_then(|number| number.checked_sub(1)));
            let wrong = format!("expected a place in a list, from 1 to {length}, got `{word}`");
            let item = at.and_then(|at| items.get_mut(at));
            item.ok_or_else(|| Error::new(wrong))
        }
        Content::Text(text) if text.starts_with('$') => Err(from_table(text)),
        _ => Err(Error::new(format!("the case has no `{word}` there"))),
    }
}

/// A new value, whose errors are blamed on the line of an old one.
fn beside(node: &Node, content: Content) -> Node {
    let location = node.location.clone();
    Node { location, content }
}
