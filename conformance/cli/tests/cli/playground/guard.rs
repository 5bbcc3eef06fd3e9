//! Whom the server answers.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::json;

use super::page::Playground;
use crate::project::Project;

/// The whole answer to a request's line and headers.
pub fn ask(playground: &Playground, head: &str) -> String {
    let mut stream = TcpStream::connect(&playground.host).unwrap();
    let head = head
        .replace("TOKEN", &playground.token)
        .replace("HOST", &playground.host);
    stream
        .write_all(format!("{head}\n\n").replace('\n', "\r\n").as_bytes())
        .unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn only_its_own_page_at_its_own_address_is_answered() {
    let project = Project::new();
    project.write("secret.txt", "private");
    let playground = Playground::start(&project, &[]);
    assert!(playground.host.starts_with("127.0.0.1:"));
    let port = playground.host.rsplit(':').next().unwrap();
    let upgrade =
        "GET /TOKEN/socket HTTP/1.1\nHost: HOST\nUpgrade: websocket\nSec-WebSocket-Key: a";
    for (head, status) in [
        ("GET /TOKEN/ HTTP/1.1\nHost: HOST", 200),
        (
            "GET /TOKEN/play/main.js HTTP/1.1\nHost: HOST\nOrigin: http://HOST",
            200,
        ),
        (
            &format!("GET /TOKEN/ HTTP/1.1\nHost: localhost:{port}"),
            200,
        ),
        ("GET / HTTP/1.1\nHost: HOST", 403),
        ("GET /TOKEN0/ HTTP/1.1\nHost: HOST", 403),
        (
            &format!("GET /{}/ HTTP/1.1\nHost: HOST", "0".repeat(32)),
            403,
        ),
        ("GET /TOKEN/ HTTP/1.1", 403),
        (
            &format!("GET /TOKEN/ HTTP/1.1\nHost: other.example:{port}"),
            403,
        ),
        (
            "GET /TOKEN/ HTTP/1.1\nHost: HOST\nOrigin: http://other.example",
            403,
        ),
        ("GET /TOKEN/ HTTP/1.1\nHost: HOST\nOrigin: null", 403),
        ("POST /TOKEN/ HTTP/1.1\nHost: HOST", 403),
        (upgrade, 403),
        (&format!("{upgrade}\nOrigin: http://127.0.0.1:1"), 403),
        ("GET /TOKEN/secret.txt HTTP/1.1\nHost: HOST", 404),
        ("GET /TOKEN/../secret.txt HTTP/1.1\nHost: HOST", 404),
        (
            "POST /TOKEN/ HTTP/1.1\nHost: HOST\nOrigin: http://HOST\nContent-Length: 99999999999",
            400,
        ),
        ("nonsense", 400),
    ] {
        let answer = ask(&playground, head);
        assert!(
            answer.starts_with(&format!("HTTP/1.1 {status} ")),
            "{head}\n{answer}"
        );
        assert!(answer.contains("Content-Security-Policy: default-src 'self'"));
    }
    assert_ne!(Playground::start(&project, &[]).token, playground.token);
}

#[test]
fn every_module_that_the_page_imports_is_served() {
    let playground = Playground::start(&Project::new(), &[]);
    let (mut waiting, mut seen) = (vec!["play/main.js".to_owned()], Vec::new());
    while let Some(path) = waiting.pop().filter(|_| seen.len() < 1000) {
        let answer = ask(
            &playground,
            &format!("GET /TOKEN/{path} HTTP/1.1\nHost: HOST"),
        );
        assert!(answer.starts_with("HTTP/1.1 200 "), "{path}");
        let folder = path.split('/').next().unwrap().to_owned();
        seen.push(path);
        for line in answer.lines().filter(|line| line.starts_with("import ")) {
            let imported = line.split('"').nth(1).expect("an import is on one line");
            let imported = imported
                .replace("../", "")
                .replace("./", &format!("{folder}/"));
            if !seen.contains(&imported) && !waiting.contains(&imported) {
                waiting.push(imported);
            }
        }
    }
    assert!(seen.len() > 30);
}

#[test]
fn a_second_page_takes_over_and_the_first_is_told() {
    let project = Project::new();
    let playground = Playground::start(&project, &[]);
    let mut first = playground.join();
    first.hold(50, &["forward"]);
    let mut second = playground.join();
    first.wait_for("replaced");
    assert_eq!(second.motion(), first.motion());
    assert_eq!(
        second.ask(json!({ "do": "pause" }), "menu")["attempts"][0]["ms"],
        400
    );
}

#[test]
fn what_cannot_be_opened_is_an_error_and_starts_no_server() {
    let project = Project::new();
    project.write("broken.bsp", "nothing");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = format!("--port {}", taken.local_addr().unwrap().port());
    for (arguments, error) in [
        (&*port, "cannot listen on port"),
        ("--set g_gravty=1", "did you mean `g_gravity`"),
        ("--mod nothing", "unknown mod `nothing`"),
        ("broken.bsp", "broken.bsp: not a compiled map"),
        (
            "kz_lab --variant cpm",
            "is a GoldSrc map, which cpm cannot play",
        ),
        ("vq3/movement/jump --row 2", "from 1 to 1"),
        ("--map kz_lab", "--map goes with a demo"),
    ] {
        let ran = project.run(&format!("play --no-open {arguments}"));
        assert_eq!(ran.exits(2).complains(error).stdout, "");
    }
}
