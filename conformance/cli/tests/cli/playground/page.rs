//! A running playground, and a stand-in for its page.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value as Json, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::project::Project;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// It is ended when it is dropped.
pub struct Playground {
    process: Child,
    /// Such as `127.0.0.1:40000`.
    pub host: String,
    pub token: String,
}

impl Playground {
    pub fn start(project: &Project, arguments: &[&str]) -> Self {
        Self::serving(project, "play", arguments)
    }

    /// Any command that serves a page.
    pub fn serving(project: &Project, command: &str, arguments: &[&str]) -> Self {
        let mut command = project.command(&[command, "--no-open"]);
        let mut process = command
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let ["http:", "", host, token, "\n"] = *Vec::from_iter(line.split('/')) else {
            panic!("no address in `{line}`");
        };
        let (host, token) = (host.to_owned(), token.to_owned());
        Self {
            process,
            host,
            token,
        }
    }

    pub fn connect(&self) -> Page {
        let Self { host, token, .. } = self;
        let mut request = format!("ws://{host}/{token}/socket")
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert("Origin", format!("http://{host}").parse().unwrap());
        let stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut page = Page {
            socket: tungstenite::client(request, stream).unwrap().0,
            game: Json::Null,
            bits: HashMap::new(),
        };
        page.send(json!({ "do": "hello" }));
        page
    }

    /// A page on which the game has come.
    pub fn join(&self) -> Page {
        let mut page = self.connect();
        page.wait_for("game");
        page
    }
}

impl Drop for Playground {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub struct Page {
    socket: WebSocket<TcpStream>,
    /// The latest message of that name.
    pub game: Json,
    /// Of each column, after the latest tick.
    bits: HashMap<u64, u32>,
}

impl Page {
    pub fn send(&mut self, request: Json) {
        self.socket
            .send(Message::text(request.to_string()))
            .unwrap();
    }

    /// Reads up to the next message of that kind.
    pub fn wait_for(&mut self, kind: &str) -> Json {
        let mut passed = Vec::new();
        loop {
            let read = self.socket.read();
            let text = read.unwrap_or_else(|why| panic!("no `{kind}` ({why}), but {passed:?}"));
            let message: Json = serde_json::from_str(text.to_text().unwrap()).unwrap();
            if message["is"] == "game" {
                self.game = message.clone();
            }
            let frames = message["frames"].as_array().into_iter().flatten();
            for frame in frames.chain(message.get("frame")) {
                let changed: Vec<(u64, u32)> =
                    serde_json::from_value(frame["changed"].clone()).unwrap();
                self.bits.extend(changed);
            }
            if message["is"] == kind {
                return message;
            }
            let is_refusal = message["tone"] == "error" || message["is"] == "notSaved";
            assert!(!is_refusal, "no `{kind}`, but {message}");
            passed.push(message["is"].clone());
        }
    }

    pub fn ask(&mut self, request: Json, kind: &str) -> Json {
        self.send(request);
        self.wait_for(kind)
    }

    /// Plays so many ticks with these keys held, turning left by so many degrees on each from yaw 0.
    pub fn turn(&mut self, ticks: u16, hold: &[&str], turn: f32) -> Vec<Json> {
        let msec = &self.game["tickMs"];
        let input = |tick| json!({ "msec": msec, "yaw": turn * f32::from(tick), "hold": hold });
        let inputs = Vec::from_iter((0..ticks).map(input));
        let request = json!({ "do": "ticks", "epoch": self.game["epoch"], "inputs": inputs });
        self.ask(request, "frames")["frames"]
            .as_array()
            .unwrap()
            .clone()
    }

    pub fn hold(&mut self, ticks: u16, hold: &[&str]) -> Vec<Json> {
        self.turn(ticks, hold, 0.0)
    }

    pub fn float(&self, column: &str) -> f32 {
        let columns = self.game["sheet"]["columns"].as_array().unwrap();
        let at = columns.iter().position(|it| it["name"] == column).unwrap();
        f32::from_bits(self.bits[&(at as u64)])
    }

    pub fn motion(&self) -> [f32; 6] {
        ["x", "y", "z", "vx", "vy", "vz"].map(|column| self.float(column))
    }

    /// Saves the attempt that the page would offer first, and gives the answer of that kind.
    pub fn save(&mut self, name: &str, kind: &str) -> Json {
        let attempt = self.ask(json!({ "do": "pause" }), "menu")["attempts"][0]["number"].clone();
        self.ask(
            json!({ "do": "saveCase", "attempt": attempt, "name": name }),
            kind,
        )
    }
}

/// The origin and velocity at the end of a case, as `run` prints them.
pub fn last_motion(project: &Project, case: &str) -> [f32; 6] {
    let ran = project.run(&format!("run {case} --format csv"));
    let lines = Vec::from_iter(ran.exits(0).stdout.lines());
    let cells = || lines[0].split(',').zip(lines[lines.len() - 1].split(','));
    let cell = |column| {
        cells()
            .find(|(name, _)| *name == column)
            .unwrap()
            .1
            .parse()
            .unwrap()
    };
    ["x", "y", "z", "vx", "vy", "vz"].map(cell)
}

#[track_caller]
pub fn says(message: &Json, words: &str) {
    assert!(
        message.to_string().contains(words),
        "no `{words}` in {message}"
    );
}
