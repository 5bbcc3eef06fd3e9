//! What `fuzz` tests. A library plays each case in a child, so that a crash is one more finding.

use strafekit_conformance::fuzz::{CaseFiles, Fault, Judgement, Scope};
use strafekit_conformance::{Options, Place, Result, Runner};

use super::Role;
use super::parent::Children;
use super::protocol::Request;
use crate::{Host, Output};

pub(crate) struct FuzzTarget {
    options: Options,
    player: Player,
}

enum Player {
    Here(Box<Runner>),
    Child(Children, Place),
}

impl FuzzTarget {
    /// Starts the port, or loads the variant, that the options name.
    pub fn start(host: &Host, options: Options) -> Result<Self> {
        let library = options.library_in(&host.suite);
        let player = match library.filter(|_| matches!(host.role, Role::Parent)) {
            None => Player::Here(host.runner(options.clone())?.into()),
            Some(library) => {
                let children = Children::new(host, &options);
                children.try_loading(&library)?;
                Player::Child(children, library)
            }
        };
        Ok(Self { options, player })
    }

    pub fn scope(&self) -> Result<Scope> {
        match &self.player {
            Player::Here(runner) => Scope::of(runner),
            Player::Child(children, library) => {
                let request = Request::FuzzScope(self.options.clone());
                children.ask(&request, library, &mut Output::default())
            }
        }
    }

    pub fn judge(&self, case: &CaseFiles) -> Result<Judgement> {
        match &self.player {
            Player::Here(runner) => case.judge(runner),
            Player::Child(children, library) => {
                let request = Request::FuzzCase(self.options.clone(), case.clone());
                // The child's own error comes inside its answer, so the outer one is a crash or a hang.
                let answer = children.ask(&request, library, &mut Output::default());
                answer.unwrap_or_else(|error| Ok(Judgement::Fails(Fault::BreaksDown(error))))
            }
        }
    }
}
