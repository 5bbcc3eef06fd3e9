//! The playground's part of `bench`: how soon it answers a command, and how soon it opens a map.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};
use strafekit::{Host, Status};
use strafekit_conformance::{Error, Result};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::checkout;

#[rustfmt::skip]
const THREE_MODS: [&str; 6] = [
    "--mod=auto-hop", "--set=sv_autohop=1",
    "--mod=wall-jump", "--set=sv_walljump=1",
    "--mod=dash", "--set=sv_dash=300",
];
const COMMANDS: u16 = 4000;
/// The longest that 19 answers in 20 may take.
const ANSWER_TIME: Duration = Duration::from_millis(1);
const OPENING_TIME: Duration = Duration::from_secs(2);

pub fn run(host: &mut Host, binary: &Path) -> Result<Status> {
    let mut is_in_time = true;
    for ruleset in ["vq3", "goldsrc-kz"] {
        let arguments = [&["--variant", ruleset], &THREE_MODS[..]].concat();
        let times = Page::open(binary, &arguments)?.answer_times()?;
        let [median, most] = [2, 20].map(|part| times[times.len() - times.len() / part]);
        host.out.line(format!(
            "play, {ruleset} with three mods: a command is answered in {median:.0?}, \
             and 19 in 20 within {most:.1?}"
        ));
        is_in_time &= most < ANSWER_TIME;
    }
    if let Some(map) = largest_map() {
        let began = Instant::now();
        let _page = Page::open(binary, &[&map.to_string_lossy()])?;
        let (name, time) = (
            map.file_name().unwrap_or_default().display(),
            began.elapsed(),
        );
        host.out.line(format!(
            "play, {name}: the page has its world after {time:.2?}"
        ));
        is_in_time &= time < OPENING_TIME;
    }
    Ok(if is_in_time {
        Status::Success
    } else {
        Status::Failure
    })
}

fn largest_map() -> Option<PathBuf> {
    let folders = ["conformance/recordings", "../shared"].map(|it| checkout().join(it));
    let files = folders
        .into_iter()
        .flat_map(walkdir::WalkDir::new)
        .flatten();
    let maps = files.filter(|file| file.path().extension().is_some_and(|it| it == "bsp"));
    let largest = maps.max_by_key(|map| map.metadata().map_or(0, |about| about.len()));
    largest.map(walkdir::DirEntry::into_path)
}

/// A playground, which ends with this, and the connection of a page to it.
struct Page {
    _process: Process,
    socket: WebSocket<TcpStream>,
    game: Json,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Page {
    fn open(binary: &Path, arguments: &[&str]) -> Result<Self> {
        let mut command = Command::new(binary);
        command.args(["play", "--no-open"]).args(arguments);
        let mut process = Process(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()?,
        );
        let line = process
            .0
            .stdout
            .take()
            .and_then(|it| BufReader::new(it).lines().next());
        let address = line.ok_or_else(|| Error::new("`play` printed no address"))??;
        let host = address.split('/').nth(2).unwrap_or_default();
        let mut request = address
            .replace("http", "ws")
            .into_client_request()
            .map_err(Error::new)?;
        let origin = format!("http://{host}").parse().map_err(Error::new)?;
        request.headers_mut().insert("Origin", origin);
        let stream = TcpStream::connect(host)?;
        stream.set_nodelay(true)?;
        let mut page = Self {
            _process: process,
            socket: tungstenite::client(request, stream).map_err(Error::new)?.0,
            game: Json::Null,
        };
        page.game = page.ask(&json!({ "do": "hello" }), "game")?;
        Ok(page)
    }

    fn ask(&mut self, request: &Json, kind: &str) -> Result<Json> {
        self.socket
            .send(Message::text(request.to_string()))
            .map_err(Error::new)?;
        loop {
            let read = self.socket.read().map_err(Error::new)?;
            let reply: Json = serde_json::from_slice(&read.into_data()).map_err(Error::new)?;
            if reply["is"] == kind {
                return Ok(reply);
            }
            if reply["tone"] == "error" || reply["is"] == "halt" {
                return Err(Error::new(reply));
            }
        }
    }

    /// From sending a command to having its frame, for a player who hops and strafes from side to
    /// side. The shortest comes first.
    fn answer_times(&mut self) -> Result<Vec<Duration>> {
        let mut times = Vec::new();
        for tick in 0..COMMANDS {
            let (side, yaw) = [("left", 20), ("right", -20)][usize::from(tick / 90 % 2)];
            let hold = ["forward", "jump", side];
            let input = json!({ "msec": self.game["tickMs"], "yaw": yaw, "hold": hold });
            let epoch = &self.game["epoch"];
            let request = json!({ "do": "ticks", "epoch": epoch, "inputs": [input] });
            let began = Instant::now();
            self.ask(&request, "frames")?;
            times.push(began.elapsed());
        }
        times.sort();
        Ok(times)
    }
}
