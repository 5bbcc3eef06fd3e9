//! The program that runs a command: `strafekit` or `cargo xtask`.

use std::process::ExitCode;

use clap::{FromArgMatches, Subcommand};
use strafekit_conformance::{Environment, Options, Result, Runner, Selection, Suite, Warnings};

use crate::isolation::{self, Role};
use crate::output::{self, Output};

const ABOUT: &str = "Quake 3 and Counter-Strike 1.6 movement, checked against the original engines";

const EXAMPLES: &str = "\
Examples:
  $ play                                  Feel the movement, in the browser
  $ conform                               Run the whole suite
  $ new mod double-jump                   Start a Rhai mod, with a case
  $ review                                Look at changed snapshots
  $ conform goldsrc-kz/tricks             Run the cases whose names hold this
  $ run vq3/movement/jump                 Print one case, tick by tick
  $ diff vq3/movement --set g_gravity=400 See what a cvar changes

Exit status: 0 all is well, 1 a case failed, 2 could not run.";

/// How a command ended, from best to worst. The number is the exit status.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Status {
    /// All is well.
    Success = 0,
    /// A case failed.
    Failure = 1,
    /// Something could not run.
    Trouble = 2,
}

/// What a command needs of the program that runs it.
pub struct Host {
    /// What the user types before a command.
    pub program: &'static str,
    /// The shipped suite.
    pub suite: Suite,
    /// Where results go.
    pub out: Output,
    pub(crate) role: Role,
    /// Those that have not been printed yet.
    pub(crate) warnings: Warnings,
}

impl Host {
    /// A program of that name, with that suite.
    #[must_use]
    pub fn new(program: &'static str, suite: Suite) -> Self {
        let out = Output::default();
        Self {
            program,
            suite,
            out,
            role: Role::Parent,
            warnings: Warnings::default(),
        }
    }

    /// Parses the process's arguments as one of the commands `C`, and runs it.
    pub fn main<C: Subcommand>(
        mut self,
        run: impl FnOnce(C, &mut Self) -> Result<Status>,
    ) -> ExitCode {
        let arguments = isolation::enter(&mut self);
        let matches = self.interface::<C>().get_matches_from(arguments);
        let command =
            <C as FromArgMatches>::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let ran = run(command, &mut self);
        if let Role::Child(watchdog) = &self.role {
            isolation::finish(&self, watchdog, ran);
        }
        self.print_warnings();
        let status = ran.and_then(|status| self.out.finish().map(|()| status));
        ExitCode::from(status.unwrap_or_else(|error| {
            _ = self.out.finish();
            output::error(&error);
            Status::Trouble
        }) as u8)
    }

    /// Selects cases, and says which filters have selected shipped ones.
    pub(crate) fn select(&self, arguments: &[String]) -> Result<Selection> {
        let selection = self.select_quietly(arguments)?;
        Self::remark_on_shipped(&selection);
        Ok(selection)
    }

    pub(crate) fn remark_on_shipped(selection: &Selection) {
        let is_named = |name: &str| {
            selection
                .jobs
                .iter()
                .any(|job| job.name.split('@').next() == Some(name))
        };
        for (filter, jobs) in selection
            .shipped
            .iter()
            .filter(|(it, _)| !it.is_empty() && !is_named(it))
        {
            output::remark(format!(
                "`{filter}` selects {} of the shipped suite",
                output::counted(*jobs, "case")
            ));
        }
    }

    /// For a command that says by itself what is shipped.
    pub(crate) fn select_quietly(&self, arguments: &[String]) -> Result<Selection> {
        let selection = self.suite.select(arguments)?;
        for warning in &selection.warnings {
            self.warnings.push(warning.clone());
        }
        Ok(selection)
    }

    /// Prints the warnings so far, and returns how many there were.
    pub(crate) fn print_warnings(&self) -> usize {
        const MOST_SHOWN: usize = 100;
        let warnings = self.warnings.take();
        warnings.iter().take(MOST_SHOWN).for_each(output::warning);
        if let Some(more @ 1..) = warnings.len().checked_sub(MOST_SHOWN) {
            output::remark(format!("and {}", output::counted(more, "more warning")));
        }
        warnings.len()
    }

    /// A runner for the suite. Unless the process is a child, the caller has seen to it that no
    /// library is involved: see [`isolation`].
    pub(crate) fn runner(&self, options: Options) -> Result<Runner> {
        let mut environment = self.quiet_environment();
        environment.warnings = self.warnings.clone();
        environment.print = Some(|line| output::remark(line));
        Runner::in_environment(self.suite.clone(), options, environment)
    }

    /// One whose warnings and printed lines go nowhere.
    pub(crate) fn quiet_environment(&self) -> Environment {
        let mut environment = Environment::default();
        if let Role::Child(watchdog) = &self.role {
            environment.watchdog = Some(watchdog.clone());
        }
        environment
    }

    /// The command line, with this program's name in place of each example's `$`.
    pub(crate) fn interface<C: Subcommand>(&self) -> clap::Command {
        let named = |examples: &str| examples.replace("  $ ", &format!("  {} ", self.program));
        C::augment_subcommands(clap::Command::new("strafekit"))
            .bin_name(self.program)
            .version(env!("CARGO_PKG_VERSION"))
            .about(ABOUT)
            .long_about(None)
            .after_help(named(EXAMPLES))
            .subcommand_required(true)
            .arg_required_else_help(true)
            .mut_subcommands(|command| match command.get_after_help() {
                Some(examples) => {
                    let examples = named(&examples.to_string());
                    command.after_help(examples)
                }
                None => command,
            })
    }
}
