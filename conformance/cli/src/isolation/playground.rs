//! A playground's session: in this process, or in a child if it needs a library.
//!
//! The server stays in the parent, with a copy of the session's journal. So a library that crashes
//! costs a tick, and neither the page nor an attempt.

use serde_json::json;
use strafekit_conformance::playground::{Journal, JournalEntry, Opening, Session};
use strafekit_conformance::{Error, Place, Result, Watched};
use strafekit_playground::{Backend, POLL};

use super::Role;
use super::parent::Children;
use super::protocol::Request;
use crate::{Host, Output, output};

const HELLO: &str = r#"{"do":"hello"}"#;

/// The messages for the page, and the changes to the journal.
type Exchange = (Vec<String>, Vec<JournalEntry>);

pub(crate) fn open_playground(host: &Host, opening: Opening) -> Result<Box<dyn Backend>> {
    let library = opening.library(&host.suite);
    let Some(library) = library.filter(|_| matches!(host.role, Role::Parent)) else {
        let mut local = Local::default();
        local.open(host, opening, Journal::default())?;
        return Ok(Box::new(local));
    };
    let mut remote = Remote {
        children: Children::new(host, &opening.options),
        library,
        opening,
        journal: Journal::default(),
        awaited: None,
    };
    remote.open()?;
    Ok(Box::new(remote))
}

#[derive(Default)]
pub(super) struct Local(Option<Session>);

impl Local {
    pub fn open(&mut self, host: &Host, opening: Opening, journal: Journal) -> Result<()> {
        let mut environment = host.quiet_environment();
        environment.warnings = host.warnings.clone();
        environment.print = Some(|line| output::remark(line));
        self.0 = Some(Session::open(opening, &host.suite, environment, journal)?);
        Ok(())
    }

    pub fn exchange(&mut self, message: &str) -> Result<Exchange> {
        let session = self
            .0
            .as_mut()
            .ok_or_else(|| Error::new("no playground is open"))?;
        Ok((session.answer(message)?, session.take_entries()))
    }
}

impl Backend for Local {
    fn answer(&mut self, message: &str) -> Vec<String> {
        match self.exchange(message) {
            Ok((replies, _)) => replies,
            Err(error) => halt(&format!("{error}, once `play` is started anew.")),
        }
    }
}

struct Remote {
    children: Children,
    library: Place,
    opening: Opening,
    journal: Journal,
    /// The library as it was when no child could go on with it.
    awaited: Option<Watched>,
}

impl Remote {
    fn open(&mut self) -> Result<()> {
        self.children.forget();
        self.children.try_loading(&self.library)?;
        let request = Request::OpenPlayground(self.opening.clone(), self.journal.clone());
        (self.children).ask(&request, &self.library, &mut Output::default())
    }

    fn exchange(&mut self, message: &str) -> Result<Vec<String>> {
        let request = Request::Play(message.to_owned());
        let (replies, entries): Exchange =
            (self.children).ask(&request, &self.library, &mut Output::default())?;
        entries.iter().for_each(|entry| self.journal.apply(entry));
        Ok(replies)
    }

    /// Goes on in a new child.
    fn replace_child(&mut self) -> Vec<String> {
        let mut library = Watched::default();
        self.library.disk_path().inspect(|path| library.note(path));
        let replies = self.open().and_then(|()| self.exchange(HELLO));
        self.awaited = replies.is_err().then_some(library);
        replies.unwrap_or_else(|error| {
            halt(&format!(
                "{error}\nYour attempts are kept until it is mended."
            ))
        })
    }
}

impl Backend for Remote {
    fn answer(&mut self, message: &str) -> Vec<String> {
        match &self.awaited {
            Some(library) if message == HELLO || library.changed().is_some() => {
                return self.replace_child();
            }
            Some(_) => return Vec::new(),
            None => {}
        }
        self.exchange(message).unwrap_or_else(|error| {
            let mut replies = self.replace_child();
            match message {
                _ if self.awaited.is_some() => {}
                POLL => replies.push(
                    json!({ "is": "notice", "tone": "plain", "text": error.to_string() })
                        .to_string(),
                ),
                _ => replies.extend(halt(&format!("{error}\nYour attempt up to here is kept."))),
            }
            replies
        })
    }
}

/// Has the page pause, and say why.
fn halt(why: &str) -> Vec<String> {
    vec![json!({ "is": "halt", "text": why }).to_string()]
}
