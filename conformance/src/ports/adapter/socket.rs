//! A port that connects over TCP on loopback, because an editor owns its standard streams.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use crate::ports::Silence;
use crate::source::{Error, Result, limits};

/// How often the listener looks for a connection.
const POLL: Duration = Duration::from_millis(5);

/// Where ports connect. It lasts the whole run, so that one can connect again after a failure.
pub(super) struct Listener {
    listener: TcpListener,
    /// Its TCP port.
    pub number: u16,
}

impl Listener {
    /// With 0, the system chooses a free number.
    pub fn bind(number: u16) -> Result<Self> {
        let bind = || {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, number))?;
            listener.set_nonblocking(true)?;
            let number = listener.local_addr()?.port();
            std::io::Result::Ok(Self { listener, number })
        };
        bind().map_err(|why| Error::new(format!("cannot listen on 127.0.0.1:{number}: {why}")))
    }

    /// Waits for a connection, as long as `is_coming` finds no reason why there will be none.
    pub fn accept(
        &self,
        patience: Duration,
        mut is_coming: impl FnMut() -> Result<()>,
    ) -> Result<Socket> {
        let began = Instant::now();
        while began.elapsed() < patience {
            match self.listener.accept() {
                Ok((stream, _)) => return Ok(Socket::new(stream)?),
                Err(why) if why.kind() == ErrorKind::WouldBlock => is_coming()?,
                Err(why) => return Err(why.into()),
            }
            std::thread::sleep(POLL);
        }
        let (number, seconds) = (self.number, patience.as_secs_f32());
        Err(Error::new(format!(
            "no port connected to 127.0.0.1:{number} in {seconds} s"
        )))
    }
}

/// One connection. Dropping it tells the port that its input has ended.
pub(super) struct Socket(BufReader<TcpStream>);

impl Socket {
    fn new(stream: TcpStream) -> std::io::Result<Self> {
        // On some systems it is like its listener in this.
        stream.set_nonblocking(false)?;
        // Each side waits for the other's short line, which Nagle's algorithm would hold back.
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    /// If the port has gone or does not read, [`receive`](Self::receive) will say so.
    pub fn send(&mut self, line: &str, timeout: Duration) {
        let stream = self.0.get_mut();
        _ = stream.set_write_timeout(Some(timeout));
        _ = stream.write_all(format!("{line}\n").as_bytes());
    }

    /// The next line. One that is too long is cut off, one byte past the limit.
    pub fn receive(&mut self, deadline: Option<Instant>) -> Result<Vec<u8>, Silence> {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") && line.len() as u64 <= limits::LINE_BYTES {
            let left = deadline.map(|it| it.saturating_duration_since(Instant::now()));
            // A timeout of zero is refused.
            let timed = self.0.get_ref().set_read_timeout(left);
            timed.map_err(|_| Silence::TimedOut)?;
            // One read at a time, so that a trickle of bytes cannot outlast the deadline.
            let ready = match self.0.fill_buf().map_err(|why| why.kind()) {
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                    continue;
                }
                Ok([]) | Err(_) => return Err(Silence::Closed),
                Ok(bytes) => bytes.len() as u64,
            };
            _ = self.0.by_ref().take(ready).read_until(b'\n', &mut line);
        }
        Ok(line)
    }
}
