//! The options and the printing of a command that serves a page.

use clap::Args;
use strafekit_conformance::Result;
use strafekit_playground::{Server, Site};

use crate::{Host, output};

#[derive(Args)]
pub(crate) struct Serving {
    /// Only print the page's address, and open no browser
    #[arg(long)]
    no_open: bool,
    /// Listen on this port of 127.0.0.1 [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

impl Serving {
    /// Prints the address, and serves until the site ends that or the user interrupts.
    pub fn serve(&self, host: &mut Host, site: impl Site) -> Result<()> {
        let server = Server::bind(self.port.unwrap_or(0))?;
        host.out.line(server.address());
        host.out.finish()?;
        host.print_warnings();
        if !self.no_open
            && let Err(why) = server.open_browser()
        {
            output::warning(format!(
                "no browser could be opened, so open that address yourself: {why}"
            ));
        }
        output::remark("Ctrl-C stops");
        server.serve(site);
        Ok(())
    }
}
