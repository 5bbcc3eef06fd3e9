//! What `play` was asked to open, and the world, start and rules that follow from it.

use std::path::Path;

use serde::{Deserialize, Serialize};
use strafekit_core::{Command, Engine, Entity, Level, Start, Vec3};

use super::head::{Pairs, put};
use super::loader::{CASE_FILE, Port, Rules};
use crate::format::demo::Demo;
use crate::format::{Case, Evidence, Job, Scene, Suite, profile};
use crate::play::{Environment, Fit, Options, Trial};
use crate::questions::import::{Surroundings, world as world_text};
use crate::runner::Runner;
use crate::source::yaml::{Node, scalar};
use crate::source::{Error, Place, Result, limits, relative};

/// The arguments of `play`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opening {
    /// A case, a map or a demo, as it was typed. Without one, the course is played.
    pub target: Option<String>,
    /// The map of a demo, as it was typed.
    pub map: Option<String>,
    /// The row of a case's table, from 1.
    pub row: Option<usize>,
    /// What the user changes about it.
    pub options: Options,
}

enum Target<'a> {
    Course,
    Map(Place),
    Demo(Place),
    Case(&'a str),
}

/// Where games are played, whatever their rules.
#[derive(Clone)]
pub(super) struct Venue {
    pub name: String,
    /// The key `world`. The course has none here, since it depends on the ruleset.
    pub world: Option<String>,
    /// The only engine that can load it, if it is a compiled map.
    pub engine: Option<Engine>,
    pub start: Pairs,
    /// The player gets god mode and every weapon.
    pub is_equipped: bool,
    /// The cvars that come with it, which the user's own go over.
    pub cvars: Pairs,
}

/// A case or a demo, to be watched.
pub(super) struct Showing {
    /// A demo has none.
    pub job: Option<Job>,
    pub title: String,
    pub trial: Trial,
    /// The label of each row of its table.
    pub rows: Vec<String>,
    pub notes: Vec<String>,
    pub runner: Runner,
}

pub(super) struct Opened {
    pub venue: Venue,
    pub rules: Rules,
    pub showing: Option<Showing>,
}

impl Opening {
    /// The dynamic library that it needs, if any. None is loaded to find out.
    #[must_use]
    pub fn library(&self, suite: &Suite) -> Option<Place> {
        let of_case = || match self.target(suite) {
            Target::Case(name) => {
                let jobs = suite.select(&[name.to_owned()]).ok()?.jobs;
                jobs.iter().find_map(Job::library)
            }
            _ => None,
        };
        self.options.library_in(suite).or_else(of_case)
    }

    fn target(&self, suite: &Suite) -> Target<'_> {
        let Some(typed) = &self.target else {
            return Target::Course;
        };
        let file = suite.typed(typed);
        let extension = file.path().extension().unwrap_or_default();
        match &*extension.to_string_lossy().to_lowercase() {
            demo if demo == "dem" || demo.starts_with("dm_") => Target::Demo(file),
            "bsp" | "pk3" => Target::Map(map_named(typed, suite)),
            _ if !file.exists() && suite.map(typed).is_some() => {
                Target::Map(map_named(typed, suite))
            }
            _ => Target::Case(typed),
        }
    }

    pub(super) fn open(
        &self,
        suite: &Suite,
        environment: &Environment,
        port: &Port,
    ) -> Result<Opened> {
        let target = self.target(suite);
        if self.map.is_some() && !matches!(target, Target::Demo(_)) {
            return Err(Error::new(
                "--map goes with a demo; to play a map, name it alone",
            ));
        }
        if self.row.is_some() && !matches!(target, Target::Case(_)) {
            return Err(Error::new("--row goes with a case that has a table"));
        }
        let runner = Runner::with_port(
            suite.clone(),
            self.options.clone(),
            environment.clone(),
            port.clone(),
        )?;
        match target {
            Target::Course => self.open_free_play(&runner, Venue::course()),
            Target::Map(map) => self.open_free_play(&runner, Venue::of_map(&map, suite)?),
            Target::Demo(file) => self.open_demo(runner, &file),
            Target::Case(name) => self.open_case(runner, name),
        }
    }

    /// Without a variant, the ruleset is the first that the mods and cvars fit.
    fn open_free_play(&self, runner: &Runner, venue: Venue) -> Result<Opened> {
        let fits = |engine| venue.engine.is_none_or(|own| own == engine);
        let plan = |name: &str| {
            let scene = Scene::new(Start::at(Vec3::Z * 64.0), vec![Command::default()]);
            let trials = runner.plan_scene(name, scene)?.into_trials()?;
            let description = trials[0].ruleset.description();
            let Some(own) = venue.engine.filter(|_| !fits(description.engine)) else {
                return Ok(description.name.clone());
            };
            let (map, game) = (&venue.name, profile(own).name);
            Err(Error::new(format!(
                "{map} is a {game} map, which {} cannot play",
                description.name
            )))
        };
        let built_in = Vec::from_iter(strafekit_builtin::all());
        let descriptions = built_in.iter().map(|it| it.description());
        let mut plans = descriptions
            .filter(|it| fits(it.engine))
            .map(|it| plan(&it.name));
        let first = plans
            .next()
            .unwrap_or_else(|| Err(Error::new("there is no ruleset")));
        let ruleset = first.or_else(|error| plans.find(Result::is_ok).unwrap_or(Err(error)))?;
        Ok(Opened {
            rules: self.rules(ruleset, Vec::new()),
            venue,
            showing: None,
        })
    }

    fn open_case(&self, runner: Runner, name: &str) -> Result<Opened> {
        let jobs = runner
            .suite()
            .select(&[name.to_owned()])?
            .into_one_case(name)?;
        let (job, mut trials) = runner.plan_one_of(&jobs, name)?;
        let rows = Vec::from_iter(trials.iter().filter_map(|it| it.scene.row.clone()));
        let row = self.row.unwrap_or(1).wrapping_sub(1);
        if row >= trials.len() {
            let choose = format!(
                "choose a row of the case's table from 1 to {}",
                trials.len()
            );
            return Err(Error::new(choose).in_file("--row"));
        }
        let trial = trials.swap_remove(row);
        let venue = Venue::of_case(&job.name, &job.case, row, &trial, runner.suite())?;
        let from_here = |name: &str| from_working_folder(&job.case.place.folder(), name);
        let mods = job.case.mods.iter().map(|it| from_here(&it.text)).collect();
        Ok(Opened {
            venue,
            rules: self.rules(from_here(&job.ruleset.text), mods),
            showing: Some(Showing {
                title: job.case.title.clone(),
                job: Some(job),
                trial,
                rows,
                notes: Vec::new(),
                runner,
            }),
        })
    }

    fn open_demo(&self, runner: Runner, file: &Place) -> Result<Opened> {
        let (demo, suite) = (Demo::open(file)?, runner.suite());
        let typed = self.map.as_ref().map(|map| map_named(map, suite));
        let map = typed.or_else(|| map_of_demo(&demo, file, suite));
        let mut notes = demo.warnings.clone();
        if map.is_none() {
            notes.push(format!(
                "Its map, {}, was not found. Name it with --map.",
                demo.map
            ));
        }
        let surroundings = map.map_or(Surroundings::Unknown, Surroundings::Map);
        let imported = demo.import(suite, &surroundings, Path::new("play"))?;
        let (reproduced, ticks) = (imported.agreement.reproduced, imported.agreement.ticks);
        notes.push(format!(
            "{} reproduces {reproduced} of its {ticks} ticks. The others are shown as the demo has \
             them, without events.",
            demo.ruleset
        ));
        let text = format!("{}input: [{{ ticks: 1 }}]\n", imported.setting);
        let case = Case::parse(&suite.typed(CASE_FILE), &text)?;
        let job = Job::all_of(CASE_FILE, case).remove(0);
        let mut trial = runner.plan(&job, Fit::SameGame)?.into_trials()?.remove(0);
        let recording = Place::in_memory([("demo.csv", imported.recording)]).join("demo.csv");
        trial.scene.evidence = Evidence::Recorded(recording, imported.comparison);
        Ok(Opened {
            venue: Venue::of_case(&file_name(file), &job.case, 0, &trial, suite)?,
            rules: self.rules(demo.ruleset.to_owned(), Vec::new()),
            showing: Some(Showing {
                job: None,
                title: job.case.title.clone(),
                trial,
                rows: Vec::new(),
                notes,
                runner,
            }),
        })
    }

    /// Those rules, under the options.
    fn rules(&self, ruleset: String, mut mods: Vec<String>) -> Rules {
        let plain = |typed: &String| from_working_folder(&Place::on_disk(""), typed);
        for typed in self.options.mods.iter().map(plain) {
            if !mods.contains(&typed) {
                mods.push(typed);
            }
        }
        let mut cvars = Vec::new();
        (self.options.sets.iter()).for_each(|(name, value)| put(&mut cvars, name, value));
        Rules {
            ruleset: self.options.variant.as_ref().map_or(ruleset, plain),
            mods,
            cvars,
        }
    }
}

impl Venue {
    fn course() -> Self {
        Self {
            name: "The course".to_owned(),
            world: None,
            engine: None,
            start: Vec::new(),
            is_equipped: true,
            cvars: Vec::new(),
        }
    }

    fn of_map(map: &Place, suite: &Suite) -> Result<Self> {
        let map = map.map_file()?;
        let bytes = map.bytes(limits::DATA_BYTES)?;
        let engine = Engine::ALL
            .iter()
            .find(|&&it| bytes.starts_with(profile(it).map_mark));
        let foreign = || Error::new("not a compiled map of Quake 3 or GoldSrc").in_file(&map);
        let engine = *engine.ok_or_else(foreign)?;
        let level = Level::from_bsp(engine, &bytes);
        let level = level.map_err(|error| Error::from(error).in_file(&map))?;
        let (mut start, mut cvars) = (Vec::new(), Vec::new());
        if !(profile(engine).spawn_points)(level.entities()).is_empty() {
            put(&mut start, "spawn", 1);
        }
        // A timer is DeFRaG's. A ruleset that has no such cvar is not given it.
        let is_timer = |entity: &Entity| (profile(engine).timer_role)(entity).is_some();
        if level.entities().iter().any(is_timer) {
            put(&mut cvars, "g_defrag", 1);
        }
        Ok(Self {
            name: file_name(&map),
            world: Some(world_text::of_whole_map(&map, suite, Path::new(CASE_FILE))?),
            engine: Some(engine),
            start,
            is_equipped: true,
            cvars,
        })
    }

    fn of_case(name: &str, case: &Case, row: usize, trial: &Trial, suite: &Suite) -> Result<Self> {
        let tree = case.filled_in(row)?;
        let (world, here) = (&trial.scene.world, Path::new(CASE_FILE));
        let entry = |(key, value): &(Node, Node)| (key.to_string(), value.on_one_line(scalar, " "));
        let start = tree.get("start").map(Node::entries).transpose()?;
        let cvars = trial.scene.cvars.iter();
        Ok(Self {
            name: name.to_owned(),
            world: Some(world_text::of_scene(world, tree.get("world"), suite, here)?),
            engine: (!trial.level.entities().is_empty()).then(|| trial.engine()),
            start: start.unwrap_or_default().iter().map(entry).collect(),
            is_equipped: false,
            cvars: cvars
                .map(|(name, value)| (name.text.clone(), value.text.clone()))
                .collect(),
        })
    }
}

fn file_name(place: &Place) -> String {
    let name = place.path().file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// A file, or else a shipped map.
fn map_named(typed: &str, suite: &Suite) -> Place {
    let file = suite.typed(typed);
    suite.map(typed).filter(|_| !file.exists()).unwrap_or(file)
}

/// A demo's map, where the games and their players keep it.
fn map_of_demo(demo: &Demo, file: &Place, suite: &Suite) -> Option<Place> {
    let folders = ["", "maps/", "../maps/"].map(|folder| file.folder().join(folder));
    let folders = folders.into_iter().chain([suite.typed("")]);
    let named = |folder: Place| ["bsp", "pk3"].map(|it| folder.join(&format!("{}.{it}", demo.map)));
    folders
        .flat_map(named)
        .find(Place::exists)
        .or_else(|| suite.map(&demo.map))
}

/// A ruleset or mod that is named so in `folder`, as a case in the working folder names it.
fn from_working_folder(folder: &Place, name: &str) -> String {
    let file = folder.join(name);
    if !name.contains(['.', '/', '\\']) || !file.exists() {
        return name.to_owned();
    }
    let way = relative(&file.identity(), &Place::on_disk(".").identity());
    let bare = way
        .strip_prefix("./")
        .filter(|bare| bare.contains(['.', '/']));
    bare.unwrap_or(&way).to_owned()
}
