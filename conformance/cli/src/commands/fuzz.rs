//! `fuzz`: look for differences between a port and the original that no recording reaches.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args, value_parser};
use strafekit_conformance::fuzz::{Fault, Finding, Report, Search};
use strafekit_conformance::{Comparison, Error, Options, Result};

use super::conform::margins;
use crate::isolation::FuzzTarget;
use crate::options::quoted;
use crate::output::{self, BAD, FAINT, GOOD, PLAIN, counted};
use crate::port_choice::seconds;
use crate::{Host, Status};

/// How often progress is told where there is no terminal to draw a bar on.
const REMARK_EVERY: Duration = Duration::from_secs(10);
/// How many reasons for declining a scenario are listed.
const MOST_REASONS: usize = 5;

#[derive(Args)]
#[command(group = ArgGroup::new("port").required(true), after_help = "\
Examples:
  $ fuzz --adapter \"python3 port.py\"
  $ fuzz --adapter \"python3 port.py\" --tolerance 0.01 --seed 2 --time 600
  $ fuzz --variant ./librules.so --out found

Exit status: 0 no difference was found, 1 one was, 2 could not run.")]
pub struct Fuzz {
    /// Test a port that this command starts, such as "python3 port.py"
    #[arg(long, value_name = "COMMAND", group = "port")]
    adapter: Option<String>,
    /// Test a library or a .rhai ruleset
    #[arg(long, value_name = "FILE", group = "port")]
    variant: Option<String>,
    /// Chooses the scenarios; another seed gives others
    #[arg(long, value_name = "N", default_value_t = Search::default().seed)]
    seed: u64,
    /// Write a case for each kind of difference here; no file is replaced
    #[arg(long, value_name = "DIR", default_value = "fuzz-cases")]
    out: PathBuf,
    /// Accept these margins on each axis, in units and units a second; one number sets both
    #[arg(long, value_name = "POSITION[,VELOCITY]", value_parser = margins, allow_negative_numbers = true)]
    tolerance: Option<Comparison>,
    /// Stop after this long [default: 40, or no limit with --scenarios]
    #[arg(long, visible_alias = "time-limit", value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Stop after so many scenarios, which gives the same result on every machine
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    scenarios: Option<u64>,
    /// Stop when the port has failed so many scenarios
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = Search::default().most_failures as u32)]
    failures: u32,
    /// Give up on a port or library that hangs for this long [default: 10, or 5 for a library]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Fuzz {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let nearest = self.out.ancestors().find(|it| it.exists());
        if let Some(file) = nearest.filter(|it| !it.is_dir()) {
            return Err(Error::new("is no folder, so no case can go there").in_file(file.display()));
        }
        let mut options = Options::default();
        options.adapter.clone_from(&self.adapter);
        options.variant.clone_from(&self.variant);
        options.timeout = self.timeout;
        let target = FuzzTarget::start(host, options)?;
        let (scope, search) = (target.scope()?, self.search());

        output::remark(format!(
            "comparing with {}, seed {}",
            scope.ruleset(),
            self.seed
        ));
        let report = {
            let mut progress = progress(&search);
            search.run(&host.suite, &scope, &|it| target.judge(it), &mut progress)?
        };
        host.print_warnings();
        if report.played == 0 {
            let why = report.declined.keys().next();
            return Err(Error::new(format!(
                "no scenario was played, so nothing was checked{}",
                why.map(|why| format!(" ({why})")).unwrap_or_default()
            )));
        }
        for finding in &report.findings {
            self.show(host, finding)?;
        }
        self.summarise(host, &report);
        Ok(match report.findings.is_empty() {
            true => Status::Success,
            false => Status::Failure,
        })
    }

    fn search(&self) -> Search {
        let mut search = Search::default();
        search.seed = self.seed;
        search.tolerance = self.tolerance.unwrap_or_default();
        search.most_failures = self.failures as usize;
        if let Some(scenarios) = self.scenarios {
            (search.most_scenarios, search.time) = (scenarios, Duration::MAX);
        }
        search.time = self.time.unwrap_or(search.time);
        search
    }

    /// Saves a finding, and prints it.
    fn show(&self, host: &mut Host, finding: &Finding) -> Result<()> {
        let path = finding.save(&self.out, &host.suite)?.display().to_string();
        let out = &mut host.out;
        out.parts(&[(BAD.bold(), "FOUND "), (PLAIN, &finding.title())]);
        out.line(format!("  {}", finding.fault));
        if let Fault::Differs(divergence) = &finding.fault {
            out.table(4, &divergence.lead_up);
        }
        if finding.is_erratic {
            out.line(
                "  It passed when it was played again. Does `start` forget all of the last case?",
            );
        }
        let (ticks, alike) = (
            counted(finding.ticks, "tick"),
            counted(finding.count, "failure"),
        );
        out.line(format!("  case: {path} ({ticks}, the simplest of {alike})"));
        let (program, port) = (host.program, self.port_as_typed());
        out.styled(
            FAINT,
            format!("  rerun: {program} conform {}{port}", quoted(&path)),
        );
        out.line("");
        Ok(())
    }

    fn port_as_typed(&self) -> String {
        let timeout = self.timeout.map(|it| it.as_secs_f64().to_string());
        let options = [
            ("adapter", &self.adapter),
            ("variant", &self.variant),
            ("timeout", &timeout),
        ];
        let typed = |(flag, value): (_, &Option<String>)| {
            Some(format!(" --{flag} {}", quoted(value.as_ref()?)))
        };
        options.into_iter().filter_map(typed).collect()
    }

    fn summarise(&self, host: &mut Host, report: &Report) {
        let scenarios = |count: u64| counted(count as usize, "scenario");
        let mut reasons = Vec::from_iter(&report.declined);
        reasons.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
        for (why, &count) in reasons.into_iter().take(MOST_REASONS) {
            host.out
                .line(format!("skipped {}: {why}", scenarios(count)));
        }
        if report.inconclusive > 0 {
            host.out.line(format!(
                "set aside {}: rounding alone can explain the difference",
                scenarios(report.inconclusive)
            ));
        }
        let failures = report.failures();
        if self.tolerance.is_none() && 2 * failures as u64 > report.played {
            host.out.line(
                "Most scenarios fail. `conform` and `diagnose` serve such a port better, and one \
                 in doubles or in metres needs --tolerance.",
            );
        }
        let played = format!(
            "{} ({})",
            scenarios(report.played),
            counted(report.ticks, "tick")
        );
        match report.findings.len() {
            0 => host.out.styled(GOOD, format!("no difference in {played}")),
            kinds => host.out.styled(
                BAD,
                format!(
                    "{} of {} in {played}",
                    counted(failures, "failure"),
                    counted(kinds, "kind")
                ),
            ),
        }
    }
}

/// Shows how far a search has come: as a bar on a terminal, and otherwise now and then as a line.
fn progress(search: &Search) -> impl FnMut(&Report) {
    const STEPS: usize = 1000;
    let (bar, began) = (output::progress(STEPS), Instant::now());
    let style = indicatif::ProgressStyle::with_template("{bar:40} {msg}");
    bar.set_style(style.unwrap_or_else(|_| bar.style()));
    let mut next_remark = REMARK_EVERY;
    move |report| {
        let shares = [
            began.elapsed().as_secs_f64() / search.time.as_secs_f64(),
            report.scenarios as f64 / search.most_scenarios as f64,
            report.failures() as f64 / search.most_failures as f64,
        ];
        let done = shares.into_iter().fold(0.0, f64::max).min(1.0);
        let so_far = format!("{} played, {} failed", report.played, report.failures());
        if bar.is_hidden() && began.elapsed() >= next_remark {
            next_remark = began.elapsed() + REMARK_EVERY;
            output::remark(format!("{:.0}%: {so_far}", 100.0 * done));
        }
        bar.set_position((done * STEPS as f64) as u64);
        bar.set_message(so_far);
    }
}
