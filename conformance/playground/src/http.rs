//! As much of HTTP as one browser on the same machine needs: one request for each connection.

use std::borrow::Cow;
use std::io::{self, BufRead, Read, Write};

/// The size of a request's line and headers, in bytes. Other local servers' cookies count too.
const MOST_HEAD_BYTES: u64 = 64 << 10;
const MOST_HEADERS: usize = 64;
const MOST_BODY_BYTES: usize = 1 << 20;

/// A page loads only its own files, talks only to its own server, and is in nobody's frame.
const SAFETY_HEADERS: &str = "\
Content-Security-Policy: default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n\
Cross-Origin-Resource-Policy: same-origin\r\n\
Referrer-Policy: same-origin\r\n\
X-Content-Type-Options: nosniff\r\n\
Cache-Control: no-store\r\n";

/// What a browser asks for.
#[derive(Debug)]
#[non_exhaustive]
pub struct Request {
    /// Such as `GET` or `POST`.
    pub method: String,
    /// By the time that a site sees it: what follows `/TOKEN/`, without any query.
    pub path: String,
    /// What was posted.
    pub body: Vec<u8>,
    headers: Vec<(String, String)>,
}

impl Request {
    /// Reads all but the body. `None` for anything that is no HTTP, or is too long.
    pub(crate) fn read_head(stream: &mut impl BufRead) -> Option<Self> {
        let (mut head, mut limited) = (Vec::new(), stream.take(MOST_HEAD_BYTES));
        while !head.ends_with(b"\r\n\r\n") {
            limited
                .read_until(b'\n', &mut head)
                .ok()
                .filter(|&bytes| bytes > 0)?;
        }
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        parsed
            .parse(&head)
            .ok()
            .filter(httparse::Status::is_complete)?;
        let header = |it: &httparse::Header| {
            (
                it.name.to_owned(),
                String::from_utf8_lossy(it.value).into_owned(),
            )
        };
        Some(Self {
            method: parsed.method?.to_owned(),
            path: parsed.path?.split('?').next()?.to_owned(),
            body: Vec::new(),
            headers: parsed.headers.iter().map(header).collect(),
        })
    }

    pub(crate) fn read_body(&mut self, stream: &mut impl Read) -> Option<()> {
        let length = self
            .header("Content-Length")
            .map_or(Some(0), |it| it.parse().ok());
        self.body = vec![0; length.filter(|&length| length <= MOST_BODY_BYTES)?];
        stream.read_exact(&mut self.body).ok()
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        let found = self
            .headers
            .iter()
            .find(|(it, _)| it.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }
}

/// What a site answers.
#[derive(Debug)]
pub struct Response {
    status: &'static str,
    media_type: &'static str,
    body: Cow<'static, str>,
    pub(crate) is_last: bool,
}

impl Response {
    /// A file, whose type follows from its name's ending: `.html`, `.js`, `.css`, `.json` or `.svg`.
    /// A page may have no inline script or style.
    pub fn file(name: &str, text: impl Into<Cow<'static, str>>) -> Self {
        Self {
            status: "200 OK",
            media_type: match name.rsplit('.').next() {
                Some("html") => "text/html",
                Some("js") => "text/javascript",
                Some("css") => "text/css",
                Some("json") => "application/json",
                Some("svg") => "image/svg+xml",
                _ => "text/plain",
            },
            body: text.into(),
            is_last: false,
        }
    }

    /// The same, after which the server stops.
    #[must_use]
    pub fn and_stop(self) -> Self {
        Self {
            is_last: true,
            ..self
        }
    }

    pub(crate) fn refusal(status: &'static str, why: &'static str) -> Self {
        Self {
            status,
            ..Self::file("", why)
        }
    }

    pub(crate) fn write(&self, stream: &mut impl Write) -> io::Result<()> {
        let Self {
            status,
            media_type,
            body,
            ..
        } = self;
        let length = body.len();
        let whole = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {media_type}; charset=utf-8\r\n\
             Content-Length: {length}\r\nConnection: close\r\n{SAFETY_HEADERS}\r\n{body}"
        );
        stream.write_all(whole.as_bytes())
    }
}
