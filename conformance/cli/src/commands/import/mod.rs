//! `import`: what did I do in this demo, and does the ruleset agree?

mod data;
mod summary;
mod text;

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use strafekit_conformance::demo::{Demo, Import as Imported, Surroundings};
use strafekit_conformance::{Error, Existing, Given, Place, Result, Suite};

use self::summary::Summary;
use crate::options::{quoted, typed_map};
use crate::output;
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ import run.dm_68
  $ import run.dm_68 --format csv > jumps.csv
  $ import jump.dem --map kz_longjumps2.bsp
  $ import jump.dem --world blocks.yaml --name my-jump")]
pub struct Import {
    /// A GoldSrc .dem or a Quake 3 .dm_68
    demo: String,
    /// Replay it on this compiled map or .pk3 archive. Without a world, only free flight is compared
    #[arg(long, value_name = "FILE", conflicts_with = "world")]
    map: Option<String>,
    /// Replay it in the world of this case
    #[arg(long, value_name = "CASE")]
    world: Option<String>,
    /// Write NAME.yaml and NAME.csv [default: MAP-demo]
    #[arg(long, value_name = "NAME", value_parser = stem)]
    name: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long)]
    force: bool,
    /// How to print the times, jumps and tricks
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    /// Tables for people
    #[default]
    Text,
    /// A row for each time, jump, strafe and trick
    Csv,
    /// All of that, and how much is reproduced
    Json,
}

fn stem(text: &str) -> Result<PathBuf, &'static str> {
    let stem = text.strip_suffix(".yaml").unwrap_or(text);
    match stem.rsplit(['/', '\\']).next() {
        Some("" | "." | "..") | None => Err("expected a file's name"),
        Some(_) => Ok(stem.replace('\\', "/").into()),
    }
}

impl Import {
    pub(crate) fn run(&self, host: &mut Host) -> Result<Status> {
        let demo = Demo::open(&Place::typed(&self.demo))?;
        for warning in &demo.warnings {
            output::warning(warning);
        }
        // Not the demo's own name, which by custom has the player's in it.
        let by_map = || format!("{}-demo", demo.map).into();
        let name = self.name.clone().unwrap_or_else(by_map);
        if let Some(folder) = name.parent() {
            let blame = |error| Error::from(error).in_file(folder.display());
            std::fs::create_dir_all(folder).map_err(blame)?;
        }
        let surroundings = self.surroundings(&host.suite)?;
        let imported = demo.import(&host.suite, &surroundings, &name)?;
        if let Surroundings::Map(map) = &surroundings
            && !is_named_for(&map.to_string(), &demo.map)
        {
            let doubt = format!(
                "the demo was played on {}, and --map names another",
                demo.map
            );
            output::warning(doubt);
        }

        let summary = Summary::new(&demo, &imported);
        match self.format {
            Format::Text => text::print(&mut host.out, &summary),
            Format::Csv => host.out.file(&data::csv(&summary)?),
            Format::Json => host.out.file(&format!("{:#}\n", data::json(&summary))),
        }
        self.save(&imported)?;
        let case = imported.case_path.display().to_string();
        let recording = imported.recording_path.display();
        let wrote = format!("wrote {case} and {recording}");
        let next = format!("next: {} conform {}", host.program, quoted(&case));
        match self.format {
            Format::Text => host.out.line(format!("\n{wrote}\n{next}")),
            _ => output::remark(format!("{wrote}\n{next}")),
        }
        Ok(Status::Success)
    }

    fn surroundings(&self, suite: &Suite) -> Result<Surroundings> {
        if let Some(map) = &self.map {
            return Ok(Surroundings::Map(typed_map(map, suite).map_file()?));
        }
        let Some(case) = &self.world else {
            return Ok(Surroundings::Unknown);
        };
        let file = Place::typed(case);
        if file.disk_path().is_some_and(|path| path.is_file()) {
            return Ok(Surroundings::Case(file));
        }
        let jobs = suite.select(std::slice::from_ref(case))?.jobs;
        let mut places = jobs.iter().map(|job| &job.case.place);
        match places.next() {
            Some(first) if places.all(|other| other.to_string() == first.to_string()) => {
                Ok(Surroundings::Case(first.clone()))
            }
            _ => Err(Error::new(format!("`{case}` is not the name of one case"))),
        }
    }

    fn save(&self, imported: &Imported) -> Result<()> {
        let existing = match self.force {
            true => Existing::Replace,
            false => Existing::Keep,
        };
        let agreement = &imported.agreement;
        let needs_world = agreement.given.iter().any(|it| it.0 == Given::NoWorld);
        imported.save(existing).map_err(|mut error| {
            if agreement.reproduced == 0 && needs_world {
                error.message += "; give the demo its world with --map or --world";
            } else if error.message.starts_with("exists") && !self.force {
                error.message += "; choose another --name, or replace it with --force";
            }
            error
        })
    }
}

/// Whether a file has a map's name. A demo's has lost its punctuation, so that is not compared.
fn is_named_for(path: &str, map: &str) -> bool {
    let letters = |name: &str| {
        let letters = name.chars().filter(char::is_ascii_alphanumeric);
        letters.collect::<String>().to_lowercase()
    };
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    [map, &format!("{map}.bsp")]
        .map(letters)
        .contains(&letters(file))
}
