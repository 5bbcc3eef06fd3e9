//! The options that put a port in a ruleset's place.

use std::time::Duration;

use clap::Args;

use crate::options::Changes;

#[derive(Args, Clone, Debug)]
pub(crate) struct PortChoice {
    /// Play a port that this command starts, such as "python3 port.py", or one that connects to
    /// tcp:PORT
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["variant", "mods"])]
    pub adapter: Option<String>,
    /// Give up on a port that is silent for this long [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "adapter")]
    timeout: Option<Duration>,
}

impl PortChoice {
    pub fn with(&self, changes: &Changes) -> Changes {
        Changes {
            adapter: self.adapter.clone(),
            timeout: self.timeout,
            ..changes.clone()
        }
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    const DAY: f64 = 86_400.0;
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=DAY).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, from 0.001 to a day")
}
