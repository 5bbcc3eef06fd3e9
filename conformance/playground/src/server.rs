//! Listens on the loopback interface, and hands what the guard admits to a site.

use std::io::{BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use strafekit_conformance::{Error, Result};
use tungstenite::WebSocket;
use tungstenite::handshake::derive_accept_key;
use tungstenite::protocol::{Role, WebSocketConfig};

use crate::guard::Guard;
use crate::{Request, Response, page};

/// How long a browser may take over a request, or over reading an answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// How many connections are served at once. A browser makes six or so.
const MOST_CONNECTIONS: usize = 128;
const MOST_MESSAGE_BYTES: usize = 1 << 20;
/// As much as a main thread has, since a site may load maps and run scripts.
const STACK_BYTES: usize = 8 << 20;

/// A page's WebSocket.
pub type Socket = WebSocket<TcpStream>;

/// What is served under the token. It is called from a thread for each connection.
pub trait Site: Send + Sync + 'static {
    /// Answers a request. The address itself has the empty path. With `None`, the file of `page/`
    /// that has this path is served, if there is one, and `viewer.js` is the joined viewer.
    fn respond(&self, request: &Request) -> Option<Response>;

    /// Talks with a page until it goes away.
    fn converse(&self, _socket: Socket) {}
}

/// A server that listens already, and does not answer yet.
pub struct Server {
    listener: TcpListener,
    guard: Guard,
    at: SocketAddr,
}

/// What the connections share.
struct Shared<S> {
    guard: Guard,
    site: S,
    at: SocketAddr,
    is_done: AtomicBool,
}

impl Server {
    /// Listens on that port of 127.0.0.1, or with 0 on any that is free.
    ///
    /// # Errors
    /// If the port is taken, or is not the user's to take.
    pub fn bind(port: u16) -> Result<Self> {
        let refused = |why| Error::new(format!("cannot listen on port {port}: {why}"));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refused)?;
        let at = listener.local_addr()?;
        let guard = Guard::new(at.port())?;
        Ok(Self {
            listener,
            guard,
            at,
        })
    }

    /// `http://127.0.0.1:PORT/TOKEN/`.
    #[must_use]
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Shows the address in the user's browser.
    ///
    /// # Errors
    /// If the system has no way to do so.
    pub fn open_browser(&self) -> Result<()> {
        Ok(open::that_detached(self.address())?)
    }

    /// Serves until the site gives a [last](Response::and_stop) response.
    pub fn serve(self, site: impl Site) {
        let shared = Arc::new(Shared {
            guard: self.guard,
            site,
            at: self.at,
            is_done: AtomicBool::new(false),
        });
        for stream in self.listener.incoming().flatten() {
            if shared.is_done.load(Ordering::SeqCst) {
                return;
            }
            // Each connection's thread holds one reference.
            if Arc::strong_count(&shared) <= MOST_CONNECTIONS {
                let shared = Arc::clone(&shared);
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                _ = builder.spawn(move || shared.attend(stream));
            }
        }
    }
}

impl<S: Site> Shared<S> {
    /// `None` if the connection fails, which is no one's concern but the other end's.
    fn attend(&self, mut stream: TcpStream) -> Option<()> {
        stream.set_nodelay(true).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        stream.set_write_timeout(Some(PATIENCE)).ok()?;
        let mut reader = BufReader::new(stream.try_clone().ok()?);
        let malformed = || {
            Response::refusal(
                "400 Bad Request",
                "That is no request, or too long a one.\n",
            )
        };
        let Some(mut request) = Request::read_head(&mut reader) else {
            return malformed().write(&mut stream).ok();
        };
        request.path = match self.guard.admit(&request) {
            Ok(path) => path,
            Err(refusal) => return refusal.write(&mut stream).ok(),
        };
        if let Some(key) = request
            .header("Upgrade")
            .and(request.header("Sec-WebSocket-Key"))
        {
            self.site.converse(upgrade(stream, key)?);
            return Some(());
        }
        let response = match request.read_body(&mut reader) {
            Some(()) => self
                .site
                .respond(&request)
                .or_else(|| page::file(&request.path)),
            None => Some(malformed()),
        };
        let missing = || Response::refusal("404 Not Found", "There is no such file.\n");
        let response = response.unwrap_or_else(missing);
        let written = response.write(&mut stream);
        if response.is_last {
            self.is_done.store(true, Ordering::SeqCst);
            // The listener looks at that only when someone connects.
            _ = TcpStream::connect(self.at);
        }
        written.ok()
    }
}

fn upgrade(mut stream: TcpStream, key: &str) -> Option<Socket> {
    let accepted = format!(
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
         Sec-WebSocket-Accept: {}\r\n\r\n",
        derive_accept_key(key.as_bytes())
    );
    stream.write_all(accepted.as_bytes()).ok()?;
    let most = Some(MOST_MESSAGE_BYTES);
    let config = WebSocketConfig::default()
        .max_message_size(most)
        .max_frame_size(most);
    Some(WebSocket::from_raw_socket(
        stream,
        Role::Server,
        Some(config),
    ))
}
