//! Who may talk to the server: a page of its own, at the address that it has printed.
//!
//! Any site that is open in the browser can send requests to 127.0.0.1, and any user of the machine
//! can connect there. Neither knows the token. Should it leak, a site still has another origin, or
//! another host if it makes its own name point here.

use strafekit_conformance::{Error, Result};

use crate::{Request, Response};

const TOKEN_BYTES: usize = 16;
/// The port that a browser leaves out of an address.
const DEFAULT_PORT: u16 = 80;

pub(crate) struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        let mut bytes = [0; TOKEN_BYTES];
        getrandom::fill(&mut bytes)
            .map_err(|why| Error::new(format!("no random numbers: {why}")))?;
        let token = data_encoding::HEXLOWER.encode(&bytes);
        Ok(Self { port, token })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// The request's path below the token, or the refusal.
    pub fn admit(&self, request: &Request) -> Result<String, Response> {
        let forbidden = |why| Err(Response::refusal("403 Forbidden", why));
        let Some(host) = request.header("Host").filter(|host| self.is_own_host(host)) else {
            return forbidden("This server answers only as 127.0.0.1 or localhost.\n");
        };
        // A browser names the origin of everything but a plain GET.
        let only_reads = request.method == "GET" && request.header("Upgrade").is_none();
        let is_own = |origin: &str| origin.strip_prefix("http://") == Some(host);
        if !request.header("Origin").map_or(only_reads, is_own) {
            return forbidden("This server answers only its own page.\n");
        }
        match request
            .path
            .strip_prefix('/')
            .and_then(|path| path.split_once('/'))
        {
            Some((token, path)) if self.is_token(token) => Ok(path.to_owned()),
            _ => forbidden("Open the whole address that strafekit printed, with its last slash.\n"),
        }
    }

    fn is_own_host(&self, host: &str) -> bool {
        let (name, port) = match host.split_once(':') {
            Some((name, port)) => (name, port.parse().ok()),
            None => (host, Some(DEFAULT_PORT)),
        };
        ["127.0.0.1", "localhost"].contains(&name) && port == Some(self.port)
    }

    /// It takes as long wherever the first wrong letter is.
    fn is_token(&self, text: &str) -> bool {
        let pairs = text.bytes().zip(self.token.bytes());
        text.len() == self.token.len() && pairs.fold(0, |wrong, (a, b)| wrong | (a ^ b)) == 0
    }
}
