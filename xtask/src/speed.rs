//! `speed`: a tick by the clock, against the first release on the same machine.

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Args;
use strafekit::{Host, Status};
use strafekit_conformance::{Error, Result};

use crate::bench::{Binary, ROWS, find, output};
use crate::checkout;

/// The commit of the first release.
const FIRST_RELEASE: &str = "96963cf";

/// How many times as fast as that release the benchmark's recordings must go, by geometric mean.
const LEAST_GAIN: f64 = 1.3;

/// Other play on other maps, to show how far a gain is general. No limit applies to these.
const OTHERS: [&str; 6] = [
    "vq3/random/weapons-03",
    "vq3/maps/curves/oa_ctf2-2",
    "cpm/random/course-02",
    "cpm/maps/oa_dm5-2",
    "goldsrc-kz/random/blocks-01",
    "goldsrc-kz/random/rocks-01",
];

/// Many short runs, so that some of each build's are undisturbed.
const RUNS: usize = 40;
const REPLAYS_IN_A_RUN: &str = "50";

#[derive(Args, Default)]
pub struct Speed {
    /// The first release's `strafekit`, as a release build. Without it, that is built from git
    #[arg(long, value_name = "BINARY")]
    first_release: Option<PathBuf>,
}

impl Speed {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.compare(host, &Binary::build()?)
    }

    pub fn compare(&self, host: &mut Host, binary: &Binary) -> Result<Status> {
        let path = match &self.first_release {
            Some(path) if path.is_file() => std::path::absolute(path)?,
            Some(path) => return Err(Error::new(format!("{}: no such file", path.display()))),
            None if has_first_release() => build_first_release()?,
            None => {
                host.out.line(format!(
                    "speed against the first release: skipped: git has no commit {FIRST_RELEASE} \
                     here, so give `speed` its binary with --first-release"
                ));
                return Ok(Status::Success);
            }
        };
        let builds = [&Binary::at(path)?, binary];
        let benchmark = table(host, builds, &ROWS.map(|(name, ..)| name))?;
        table(host, builds, &OTHERS)?;

        if benchmark.len() < ROWS.len() {
            host.out.line(format!(
                "the limit of {LEAST_GAIN} times is not checked, since it is for all five recordings"
            ));
        } else if geometric_mean(&benchmark) < LEAST_GAIN || benchmark.iter().any(|&it| it < 1.0) {
            host.out.line(format!(
                "too slow: the first five must go {LEAST_GAIN} times as fast, and none slower"
            ));
            return Ok(Status::Failure);
        }
        Ok(Status::Success)
    }
}

/// Prints a row for each recording and their mean. Returns the gains of those that are here.
fn table(host: &mut Host, builds: [&Binary; 2], names: &[&str]) -> Result<Vec<f64>> {
    let header = "ns a tick                    first release  this build  times as fast";
    host.out.line(header);
    let mut gains = Vec::new();
    for name in names {
        let Some(case) = find(name) else {
            host.out
                .line(format!("{name:<28} skipped: it does not ship"));
            continue;
        };
        let [first, this] = best_times(builds, &case)?;
        let gain = first / this;
        host.out.line(format!(
            "{name:<28} {first:>13.0} {this:>11.0} {gain:>14.2}"
        ));
        gains.push(gain);
    }
    if !gains.is_empty() {
        let mean = geometric_mean(&gains);
        host.out.line(format!("geometric mean {mean:>54.2}"));
    }
    Ok(gains)
}

/// Each build's least nanoseconds a tick. They take turns, so that both meet the same machine.
fn best_times(builds: [&Binary; 2], case: &str) -> Result<[f64; 2]> {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..RUNS {
        for (best, build) in best.iter_mut().zip(builds) {
            let rate = build.figure(&[case, "--repeat", REPLAYS_IN_A_RUN], "ticks a second")?;
            *best = best.min(1e9 / rate);
        }
    }
    Ok(best)
}

fn geometric_mean(numbers: &[f64]) -> f64 {
    (numbers.iter().product::<f64>()).powf(1.0 / numbers.len() as f64)
}

fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder);
    git
}

/// False without git, and in a shallow clone or an unpacked archive.
fn has_first_release() -> bool {
    output(git(checkout()).args(["cat-file", "-e", FIRST_RELEASE])).is_ok()
}

/// Builds it in a clone under `target`, where later runs find it built.
fn build_first_release() -> Result<PathBuf> {
    let clone = checkout().join("target/first-release");
    if !clone.exists() {
        output(git(checkout()).args(["clone", "--shared", "."]).arg(&clone))?;
    }
    // Naming the repository keeps git out of the enclosing one if the clone is damaged.
    output(git(&clone).args(["--git-dir=.git", "checkout", "--detach", FIRST_RELEASE]))?;
    Binary::build_with(&[
        &format!("--manifest-path={}", clone.join("Cargo.toml").display()),
        &format!("--target-dir={}", clone.join("target").display()),
        // Its crates have the names of this checkout's, so they must share no folder.
        &format!("--config=build.build-dir={:?}", clone.join("target")),
    ])
}
