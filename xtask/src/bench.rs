//! `bench` without a case: the figures of `docs/performance.md`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use strafekit::{Host, Status};
use strafekit_conformance::{Error, Result};

use crate::checkout;
use crate::speed::Speed;

/// Each recording, with the instructions that a tick takes in the original, and may take here.
pub const ROWS: [(&str, u32, u32); 5] = [
    ("vq3/random/move-04", 14_301, 3_000),
    ("vq3/maps/brushes/slimefac-1", 9_451, 3_150),
    ("vq3/maps/curves/slimefac-1", 12_301, 4_100),
    ("goldsrc-kz/random/lab-03", 7_847, 2_600),
    ("goldsrc-kz/random/ruins-01", 8_260, 2_750),
];

/// Recordings on real maps with all their entities.
const WHOLE_MAPS: [&str; 2] = [
    "cpm/entities/map-de4th_run2",
    "goldsrc-kz/real-maps/megabhop-blocks",
];

/// The most that a tick with all of a map's entities may cost, in ticks with none.
const ENTITIES_COST: f64 = 2.0;

/// The cases that the smaller figures are taken on.
const TYPICAL: [&str; 2] = [ROWS[0].0, ROWS[3].0];

/// The most that a library's tick may cost, in built-in ticks.
const LIBRARY_COST: f64 = 1.3;

/// Three mods of about 40 lines, each of which hooks every tick.
const ORDINARY_MODS: [&str; 3] = ["sprint", "soft-cap", "odometer"];

/// The most instructions that a tick may take under those mods, and under `cpm.rhai`. The first
/// is 60% of what the first release takes.
const SCRIPT_LIMITS: [u32; 2] = [123_000, 60_000];

pub fn run(host: &mut Host) -> Result<Status> {
    let binary = Binary::build()?;
    let status = Speed::default().compare(host, &binary)?;
    let status = status.max(table(host, &binary)?);
    let status = status.max(libraries(host, &binary)?);
    let status = status.max(whole_maps(host, &binary)?);
    let status = status.max(scripts(host, &binary)?);
    let status = status.max(crate::bench_play::run(host, &binary.path)?);
    for case in TYPICAL {
        let rollback = binary.figure(&[case, "--rollback"], "ns to save")?;
        let rate = |threads| binary.best(&[case, "--repeat", "1000", "--threads", threads]);
        let scaling = rate("2")? / rate("1")?;
        let modded = binary.best(&[case, "--mod=air-jump", "--set=sv_airjumps=1"])?;
        host.out.line(format!(
            "{case}: {rollback} ns to save and restore; two threads give {scaling:.2} times one; \
             {modded:.0} ticks a second with air-jump on"
        ));
    }
    for ruleset in ["vq3", "goldsrc-kz"] {
        let cost = |pillars| {
            let case = binary.scratch.path().join("pillars.yaml");
            std::fs::write(&case, pillar_field(ruleset, pillars))?;
            binary.cost(&[&case.display().to_string()])
        };
        let growth = cost(2000)? / cost(200)?;
        host.out.line(format!(
            "{ruleset}: a tick among 2000 brushes costs {growth:.2} times one among 200"
        ));
    }
    Ok(status)
}

fn libraries(host: &mut Host, binary: &Binary) -> Result<Status> {
    let cases = [TYPICAL[0], "cpm/random/move-04", TYPICAL[1]];
    let mut status = Status::Success;
    for (case, library) in cases.into_iter().zip(crate::libraries::build(true)?) {
        let variant = format!("--variant={}", library.display());
        let ratio = binary.cost(&[case, &variant])? / binary.cost(&[case])?;
        host.out.line(format!(
            "{case}: as a library, a tick costs {ratio:.2} times as much"
        ));
        if ratio > LIBRARY_COST && has_valgrind() {
            status = Status::Failure;
        }
    }
    Ok(status)
}

fn scripts(host: &mut Host, binary: &Binary) -> Result<Status> {
    let option = |name, file: &str| format!("--{name}={}", checkout().join(file).display());
    let mods = ORDINARY_MODS.map(|name| option("mod", &format!("xtask/src/mods/{name}.rhai")));
    let ruleset = [option("variant", "scripts/rulesets/cpm.rhai")];
    let rows = [
        (TYPICAL[0], "three mods", &mods[..]),
        ("cpm/random/move-04", "cpm.rhai", &ruleset),
    ];
    let mut status = Status::Success;
    for ((case, what, options), most) in rows.into_iter().zip(SCRIPT_LIMITS) {
        let arguments = Vec::from_iter(options.iter().map(String::as_str).chain([case]));
        let mut line = format!(
            "{case}: {:.0} ticks a second with {what}",
            binary.best(&arguments)?
        );
        if has_valgrind() {
            let count = binary.instructions(&arguments)?;
            _ = write!(line, "; {count:.0} instructions a tick, of at most {most}");
            if count > most.into() {
                status = Status::Failure;
            }
        }
        host.out.line(line);
    }
    Ok(status)
}

fn whole_maps(host: &mut Host, binary: &Binary) -> Result<Status> {
    let mut status = Status::Success;
    for name in WHOLE_MAPS {
        let Some(case) = find(name) else {
            host.out
                .line(format!("{name}: skipped: its map does not ship"));
            continue;
        };
        let bare = without_entities(Path::new(&case), binary.scratch.path())?;
        let (all, none) = (binary.cost(&[&case])?, binary.cost(&[&bare])?);
        let ratio = all / none;
        let counts = match has_valgrind() {
            true => format!(": {all:.0} instructions against {none:.0}"),
            false => String::new(),
        };
        host.out.line(format!(
            "{name}: a tick with all entities costs {ratio:.2} times one with none{counts}"
        ));
        if ratio > ENTITIES_COST && has_valgrind() {
            status = Status::Failure;
        }
    }
    Ok(status)
}

/// Writes a recorded case into `scratch` with its map and inputs, but with no entities and so no
/// recorded state. Returns its path.
fn without_entities(case: &Path, scratch: &Path) -> Result<String> {
    let folder = case.parent().unwrap_or(case).display();
    let text = std::fs::read_to_string(case)?;
    let text = text.replace("entities: all", "");
    let text = text.replace("  map: ", &format!("  map: {folder}/"));

    let recording = std::fs::read_to_string(case.with_extension("csv"))?;
    let inputs = recording.split(',').take_while(|&name| name != "x").count();
    let cut = |row: &str| Vec::from_iter(row.split(',').take(inputs)).join(",") + "\n";

    let copy = scratch.join(case.file_name().unwrap_or_default());
    std::fs::write(
        copy.with_extension("csv"),
        String::from_iter(recording.lines().map(cut)),
    )?;
    std::fs::write(&copy, text)?;
    Ok(copy.display().to_string())
}

fn table(host: &mut Host, binary: &Binary) -> Result<Status> {
    let mut status = Status::Success;
    let header =
        "recording                    original  at most  instructions  ns a tick  ms to load";
    host.out.line(header);
    for (name, original, most) in ROWS {
        let Some(case) = find(name) else {
            host.out
                .line(format!("{name:<28} skipped: its map does not ship"));
            continue;
        };
        let count = has_valgrind()
            .then(|| binary.instructions(&[&case]))
            .transpose()?;
        if count.is_some_and(|count| count > most.into()) {
            status = Status::Failure;
        }
        let count = count.map_or("no Valgrind".to_owned(), |count| format!("{count:.0}"));
        let time = 1e9 / binary.best(&[&case, "--repeat", "300"])?;
        let load = binary.figure(&[&case], "ms to load")?;
        host.out.line(format!(
            "{name:<28} {original:>8} {most:>8} {count:>13} {time:>10.0} {load:>11.1}"
        ));
    }
    Ok(status)
}

/// A recording's case: a shipped one, or one from the full set of measurements beside the checkout.
pub fn find(name: &str) -> Option<String> {
    let folders = ["conformance/recordings", "../shared/reference"];
    let paths = folders.map(|folder| checkout().join(folder).join(format!("{name}.yaml")));
    let path = paths.iter().find(|path| path.exists())?;
    Some(path.display().to_string())
}

/// A floor with pillars all over it, and a player who runs and jumps among the nearest.
fn pillar_field(ruleset: &str, pillars: i32) -> String {
    let mut case = format!("ruleset: {ruleset}\n{}", include_str!("pillars.yaml"));
    let mut places: Vec<_> = (-30..30)
        .flat_map(|x| (-30..30).map(move |y| (x * 256 + 96, y * 256 + 96)))
        .collect();
    places.sort_by_key(|&(x, y): &(i32, i32)| x * x + y * y);
    for (x, y) in places.into_iter().take(pillars as usize) {
        let (min, max) = ([x, y, 0], [x + 64, y + 64, 128]);
        _ = writeln!(case, "    - box: [{min:?}, {max:?}]");
    }
    case
}

/// The release build of `strafekit`.
pub struct Binary {
    path: PathBuf,
    scratch: tempfile::TempDir,
}

impl Binary {
    pub fn build() -> Result<Self> {
        Self::at(Self::build_with(&[])?)
    }

    /// Builds one with further options for cargo, and returns its path.
    pub fn build_with(options: &[&str]) -> Result<PathBuf> {
        let release = ["--release", "--package", "strafekit", "--bin", "strafekit"];
        let mut built = crate::cargo::build(&[&release, options].concat())?;
        let missing = || Error::new("cargo built no binary");
        built.pop().ok_or_else(missing)
    }

    pub fn at(path: PathBuf) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        Ok(Self { path, scratch })
    }

    /// The number that `bench` prints before those words.
    pub fn figure(&self, arguments: &[&str], words: &str) -> Result<f64> {
        let (stdout, _) = output(Command::new(&self.path).arg("bench").args(arguments))?;
        let before = stdout.split_once(words).map(|(before, _)| before);
        let number = before.and_then(|text| text.split_whitespace().last()?.parse().ok());
        number.ok_or_else(|| Error::new(format!("no `{words}` in: {stdout}")))
    }

    /// Ticks a second, at best. Whatever else the machine does can only slow a run.
    fn best(&self, arguments: &[&str]) -> Result<f64> {
        const TRIES: usize = 5;
        let mut rates = (0..TRIES).map(|_| self.figure(arguments, "ticks a second"));
        rates.try_fold(0.0, |best: f64, rate| Ok(best.max(rate?)))
    }

    /// What a tick costs, for comparing two: instructions, or seconds without Valgrind.
    fn cost(&self, arguments: &[&str]) -> Result<f64> {
        match has_valgrind() {
            true => self.instructions(arguments),
            false => Ok(1.0 / self.best(arguments)?),
        }
    }

    /// Instructions a tick: Callgrind's count at 11 replays less that at 1, over ten times the ticks.
    fn instructions(&self, arguments: &[&str]) -> Result<f64> {
        let ticks = self.figure(arguments, "ticks in")?;
        let count = |repeat| self.callgrind(&[&["bench", "--repeat", repeat], arguments].concat());
        Ok((count("11")? - count("1")?) / (10.0 * ticks))
    }

    /// Children count too, since a library is played in one.
    fn callgrind(&self, arguments: &[&str]) -> Result<f64> {
        let mut valgrind = Command::new("valgrind");
        valgrind
            .args(["--tool=callgrind", "--trace-children=yes"])
            .arg(&self.path)
            .args(arguments);
        let (_, stderr) = output(valgrind.current_dir(self.scratch.path()))?;
        let count = |rest: &str| rest.split_whitespace().next()?.parse::<f64>().ok();
        let counts = stderr.split("Collected :").skip(1).filter_map(count);
        let total = counts.reduce(|sum, count| sum + count);
        total.ok_or_else(|| Error::new(format!("Valgrind gave no count: {stderr}")))
    }
}

fn has_valgrind() -> bool {
    Command::new("valgrind").arg("--version").output().is_ok()
}

pub fn output(command: &mut Command) -> Result<(String, String)> {
    let output = command.output()?;
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    match output.status.success() {
        true => Ok((stdout, stderr)),
        false => Err(Error::new(stderr.trim())),
    }
}
