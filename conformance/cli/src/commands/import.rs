//! `import`: what did I do in this demo, and does the ruleset agree?

use std::path::PathBuf;

use clap::Args;
use strafekit_conformance::demo::{Agreement, Demo, Feats, Import as Imported, Jump, Surroundings};
use strafekit_conformance::{Error, Existing, Given, Place, Result, Suite};

use crate::options::{quoted, typed_map};
use crate::output::{self, Output, STRONG, counted};
use crate::{Host, Status};

/// How many jumps are listed, and how many ticks of each trick.
const MOST_LISTED: usize = 8;

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ import run.dm_68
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

        print_setting(&mut host.out, &demo);
        print_feats(&mut host.out, &imported.feats, demo.jump_allowance());
        print_agreement(&mut host.out, &imported);
        self.save(&imported)?;
        let case = imported.case_path.display().to_string();
        let recording = imported.recording_path.display();
        host.out.line(format!("\nwrote {case} and {recording}"));
        let next = format!("next: {} conform {}", host.program, quoted(&case));
        host.out.line(next);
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

fn print_setting(out: &mut Output, demo: &Demo) {
    let (ticks, seconds) = (counted(demo.ticks(), "tick"), demo.seconds());
    let Demo { map, ruleset, .. } = demo;
    let msec = demo.tick_ms;
    let heading = format!("{map}: {ruleset}, {ticks} of {msec} ms, {seconds:.1} s");
    out.styled(STRONG, heading);
    let cvars = demo.cvars.iter().map(|(name, it)| format!("{name} {it}"));
    out.line(format!("cvars: {}", listed(cvars, "the defaults")));
}

fn print_feats(out: &mut Output, feats: &Feats, allowance: f32) {
    let (top, mean) = (feats.top_speed, feats.mean_speed);
    out.line(format!(
        "speed: {top:.1} at most, {mean:.1} on average while moving"
    ));
    out.line(match feats.jumps.len() {
        jumps @ ..=MOST_LISTED => format!("jumps: {jumps}"),
        jumps => format!("jumps: {jumps}, of which the longest are"),
    });
    if !feats.jumps.is_empty() {
        out.table(2, &jump_table(&feats.jumps, allowance));
    }
    let none = if feats.tricks.is_empty() { " none" } else { "" };
    out.line(format!("tricks:{none}"));
    for (trick, ticks) in &feats.tricks {
        let first = ticks.iter().take(MOST_LISTED).map(usize::to_string);
        let more = (ticks.len() > MOST_LISTED).then(|| "...".to_owned());
        let (count, ticks) = (ticks.len(), listed(first.chain(more), ""));
        out.line(format!("  {trick} x{count}: tick {ticks}"));
    }
}

fn jump_table(jumps: &[Jump], allowance: f32) -> Vec<Vec<String>> {
    let mut longest = jumps.to_vec();
    longest.sort_by(|a, b| b.distance.total_cmp(&a.distance));
    longest.truncate(MOST_LISTED);
    longest.sort_by_key(|jump| jump.tick);
    let distance = match allowance {
        0.0 => "distance".to_owned(),
        units => format!("distance+{units}"),
    };
    let header = [
        "tick",
        "ticks",
        "takeoff",
        "top speed",
        &distance,
        "height",
        "",
    ];
    let row = |it: &Jump| {
        let figures = [
            it.takeoff_speed,
            it.top_speed,
            it.distance + allowance,
            it.height,
        ];
        let counts = [it.tick, it.ticks].map(|count| count.to_string());
        let notes = [(it.is_boosted, "boosted"), (!it.lands, "cut short")];
        let notes = notes.iter().filter(|note| note.0).map(|note| note.1.into());
        let figures = figures.map(|figure| format!("{figure:.1}"));
        [&counts[..], &figures, &[listed(notes, "")]].concat()
    };
    let header = header.map(str::to_owned).to_vec();
    [vec![header], longest.iter().map(row).collect()].concat()
}

fn print_agreement(out: &mut Output, imported: &Imported) {
    let it: &Agreement = &imported.agreement;
    let (position, velocity) = (imported.comparison.position, imported.comparison.velocity);
    let terms = match position + velocity {
        0.0 => "bit for bit".to_owned(),
        _ => format!("positions within {position}, velocities within {velocity}"),
    };
    if it.given.iter().any(|&(why, _)| why == Given::NoWorld) {
        let share = share(it.flight, it.ticks);
        out.line(format!("\nno world: {share} are free flight and need none"));
    } else {
        out.line("");
    }
    let (reproduced, tried) = (it.reproduced, it.tried);
    if tried > 0 {
        let share = share(reproduced, tried);
        out.styled(STRONG, format!("reproduced: {share}, {terms}"));
    }
    if it.inferred > 0 {
        let share = share(reproduced - it.inferred, tried);
        out.line(format!("  without searching for a key's strength: {share}"));
    }
    if it.flight != tried && it.flight > 0 {
        let share = share(it.flight_reproduced, it.flight);
        out.line(format!("  in free flight: {share}"));
    }
    if !it.longest.is_empty() {
        let (ticks, first, last) = (it.longest.len(), it.longest.start, it.longest.end - 1);
        out.line(format!("  most in a row: {ticks}, ticks {first} to {last}"));
    }
    if let Some(tick) = it.first_mismatch {
        out.line(format!("  first mismatch: tick {tick}"));
    }
    out.line(format!(
        "not compared: {}",
        share(it.ticks - it.reproduced, it.ticks)
    ));
    for (why, ticks) in &it.given {
        out.line(format!("  {ticks:>6} {why:<8}  {}", why.help()));
    }
}

/// Rounded down, so that only all of them are 100%.
fn share(part: usize, whole: usize) -> String {
    let tenths = part * 1000 / whole.max(1);
    let whole = counted(whole, "tick");
    format!("{part} of {whole} ({}.{}%)", tenths / 10, tenths % 10)
}

fn listed(items: impl Iterator<Item = String>, none: &str) -> String {
    let list = items.reduce(|list, item| format!("{list}, {item}"));
    list.unwrap_or_else(|| none.to_owned())
}
