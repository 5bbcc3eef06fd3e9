//! A running port: asking it something, and waiting for the reply.

use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::reply::{Reply, excerpt};
use super::socket::Socket;
use crate::ports::{Silence, Supervised};
use crate::source::{Error, Result, limits};

/// How long a port may take to end by itself once its input has closed.
const GRACE: Duration = Duration::from_secs(1);

/// A running port. Dropping it kills the port and whatever that started.
pub(super) struct Process {
    channel: Channel,
    asked: u64,
}

/// What carries a port's lines.
pub(super) enum Channel {
    Pipes(Supervised),
    /// With the port's process, if it was started here.
    Tcp(Socket, Option<Supervised>),
}

impl Process {
    pub fn new(channel: Channel) -> Self {
        Self { channel, asked: 0 }
    }

    fn receive(&mut self, deadline: Option<Instant>) -> Result<Vec<u8>, Silence> {
        match &mut self.channel {
            Channel::Pipes(child) => child.receive(deadline),
            Channel::Tcp(socket, _) => socket.receive(deadline),
        }
    }

    /// Sends a request and waits for its reply, passing over whatever else is printed.
    pub fn ask(&mut self, request: &Json, timeout: Duration) -> Result<Reply> {
        self.asked += 1;
        let mut numbered = json!({ "id": self.asked });
        for (key, value) in request.as_object().into_iter().flatten() {
            numbered[key] = value.clone();
        }
        match &mut self.channel {
            Channel::Pipes(child) => child.send(&in_ascii(&numbered)),
            Channel::Tcp(socket, _) => socket.send(&in_ascii(&numbered), timeout),
        }

        let deadline = Instant::now().checked_add(timeout);
        let mut passed_over = Vec::new();
        let silence = loop {
            match self.receive(deadline) {
                Ok(line) if line.len() as u64 > limits::LINE_BYTES => {
                    let limit =
                        Error::limit("line length", format!("{} MB", limits::LINE_BYTES >> 20));
                    return Err(Error::new(format!("the port printed a line {limit}")));
                }
                Ok(line) => match Reply::find(&line)? {
                    Some(reply) if reply.id == self.asked => return Ok(reply),
                    _ if line.trim_ascii().is_empty() => {}
                    _ => passed_over = line,
                },
                Err(silence) => break silence,
            }
        };
        let seconds = timeout.as_secs_f32();
        let mut message = match silence {
            Silence::TimedOut => format!(
                "timed out: the port gave no reply in {seconds} s (does it flush its output?)"
            ),
            Silence::Ended(status) => format!("the port ended without a reply ({status})"),
            Silence::Closed if matches!(self.channel, Channel::Tcp(..)) => {
                "the port closed the connection without a reply".to_owned()
            }
            Silence::Closed => "the port closed its output without a reply".to_owned(),
        };
        if !passed_over.is_empty() {
            let (id, line) = (self.asked, excerpt(&passed_over));
            message += &format!("; its last line was no reply to request {id}: {line}");
        }
        Err(Error::new(message))
    }

    pub fn dismiss(self) {
        let child = match self.channel {
            Channel::Pipes(child) => Some(child),
            Channel::Tcp(socket, child) => {
                drop(socket);
                child
            }
        };
        if let Some(mut child) = child {
            child.dismiss(GRACE);
        }
    }
}

/// JSON that reads the same in UTF-8 and in the code page that a port on Windows may assume.
fn in_ascii(json: &Json) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(ascii @ ..=0x7F) => char::from(ascii).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let text = json.to_string();
    if text.is_ascii() {
        text
    } else {
        text.encode_utf16().map(escaped).collect()
    }
}
