//! The site of `play`: one page at a time, whose messages go to a session.

use std::io::ErrorKind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tungstenite::Message;

use crate::{Request, Response, Site, Socket, page};

/// The message that has a backend look for saved files.
pub const POLL: &str = r#"{"do":"poll"}"#;
const POLL_EVERY: Duration = Duration::from_millis(150);
/// Tells a page that a newer one has its session.
const REPLACED: &str = r#"{"is":"replaced"}"#;

/// Whatever holds the session.
pub trait Backend: Send {
    /// The messages that answer one of the page's, or [`POLL`].
    fn answer(&mut self, message: &str) -> Vec<String>;
}

/// The playground's page, and the way from it to its backend.
pub struct Playground(Mutex<Seat>);

struct Seat {
    backend: Box<dyn Backend>,
    /// How many pages have connected. The last of them is the one that plays.
    pages: u64,
}

impl Playground {
    /// A playground that no page has connected to yet.
    #[must_use]
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self(Mutex::new(Seat { backend, pages: 0 }))
    }

    fn seat(&self) -> MutexGuard<'_, Seat> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if that page has been replaced.
    fn answer(&self, page: u64, message: &str) -> Option<Vec<String>> {
        let mut seat = self.seat();
        (seat.pages == page).then(|| seat.backend.answer(message))
    }

    fn talk(&self, socket: &mut Socket) -> tungstenite::Result<()> {
        let page = {
            let mut seat = self.seat();
            seat.pages += 1;
            seat.pages
        };
        socket.get_ref().set_read_timeout(Some(POLL_EVERY))?;
        let mut polled = Instant::now();
        loop {
            let message = if polled.elapsed() >= POLL_EVERY {
                POLL.into()
            } else {
                match socket.read() {
                    Ok(Message::Text(text)) => text,
                    Err(error) if !is_silence(&error) => return Err(error),
                    _ => continue,
                }
            };
            let Some(replies) = self.answer(page, &message) else {
                socket.send(Message::text(REPLACED))?;
                return socket.close(None);
            };
            if message == POLL {
                polled = Instant::now();
            }
            for reply in replies {
                socket.write(Message::text(reply))?;
            }
            socket.flush()?;
        }
    }
}

fn is_silence(error: &tungstenite::Error) -> bool {
    let kinds = [
        ErrorKind::WouldBlock,
        ErrorKind::TimedOut,
        ErrorKind::Interrupted,
    ];
    matches!(error, tungstenite::Error::Io(error) if kinds.contains(&error.kind()))
}

impl Site for Playground {
    fn respond(&self, request: &Request) -> Option<Response> {
        page::file("play/index.html").filter(|_| request.path.is_empty())
    }

    fn converse(&self, mut socket: Socket) {
        // A page that has gone connects again by itself.
        _ = self.talk(&mut socket);
    }
}
