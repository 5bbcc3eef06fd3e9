//! A port over TCP, in `run` and `diff`, and when its values are wrong.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::adapter::{THREE, conform, with_fault, with_port};
use crate::project::{Project, Ran};

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

fn with_adapter(project: &Project, adapter: &str, line: &str) -> Ran {
    let mut command = project.command(&Vec::from_iter(line.split_whitespace()));
    Ran::of(command.args(["--adapter", adapter]), "")
}

#[test]
fn a_port_that_is_started_for_tcp_keeps_its_output_and_is_started_again_after_a_crash() {
    let (adapter, line) = (
        format!("tcp:0 {PYTHON} port.py"),
        format!("conform {THREE}"),
    );
    let project = with_fault("[print('x' * 9999) for _ in range(99)]");
    let ran = with_adapter(&project, &adapter, &line);
    ran.exits(0)
        .ends_with("3 passed, 0 failed")
        .complains("xxxx");

    for (fault, complaint) in [
        ("os._exit(0)", "closed the connection without a reply"),
        (
            "[replies.write('x' * 9999) for _ in iter(int, 1)]",
            "line length limit",
        ),
    ] {
        let ran = with_adapter(&with_fault(fault), &adapter, &line);
        ran.exits(2)
            .complains(complaint)
            .ends_with("2 passed, 1 failed");
    }
    let trickle = "[(replies.write(' '), replies.flush(), time.sleep(0.1)) for _ in iter(int, 1)]";
    let ran = with_adapter(
        &with_fault(trickle),
        &adapter,
        &format!("{line} --timeout 2"),
    );
    ran.exits(2)
        .complains("timed out")
        .ends_with("2 passed, 1 failed");
}

#[test]
fn a_port_that_is_started_by_hand_connects_to_the_address_that_is_printed() {
    let project = with_port();
    let mut command = project.command(&["conform", "vq3/movement/stop", "--adapter", "tcp:0"]);
    let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut judge = piped.spawn().unwrap();
    let mut lines = BufReader::new(judge.stderr.take().unwrap()).lines();
    let number = |line: String| Some(line.split_once("connect to 127.0.0.1:")?.1.to_owned());
    let number = lines.find_map(|line| number(line.unwrap())).unwrap();

    let mut port = std::process::Command::new(PYTHON);
    port.arg(project.path("port.py"))
        .env("STRAFEKIT_TCP_PORT", number);
    assert!(port.status().unwrap().success());
    let judged = judge.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&judged.stdout).contains("1 passed, 0 failed"));
}

#[test]
fn a_connection_that_cannot_come_is_explained() {
    let project = with_port();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = format!("tcp:{}", taken.local_addr().unwrap().port());
    for (adapter, timeout, complaint) in [
        ("tcp:0", 0.01, "no port connected to 127.0.0.1:"),
        ("tcp:localhost:80", 60.0, "the address is always 127.0.0.1"),
        (&taken, 60.0, "cannot listen on 127.0.0.1:"),
        (
            &format!("tcp:0 {PYTHON} gone.py"),
            60.0,
            "ended without connecting",
        ),
    ] {
        let ran = with_adapter(
            &project,
            adapter,
            &format!("conform {THREE} --timeout {timeout}"),
        );
        ran.exits(2).complains(complaint);
    }
}

#[test]
fn run_and_diff_play_a_port() {
    let (project, adapter) = (with_port(), format!("{PYTHON} port.py"));
    let ran = with_adapter(
        &project,
        &adapter,
        &format!("diff {THREE} cpm/movement/circle-jump"),
    );
    ran.exits(0).prints("0 moved, 3 unchanged");

    project.edit("port.py", "270", "250");
    // One tick of 8 ms under a gravity of 800 takes 6.4 off, which is rounded.
    let ran = with_adapter(&project, &adapter, "run vq3/movement/jump");
    ran.exits(0).prints(" 244.00");
    let ran = with_adapter(&project, &adapter, &format!("diff {THREE}"));
    ran.exits(0).prints("1 moved, 2 unchanged").prints("apex");
    assert!(!ran.stdout.contains("health"), "{}", ran.stdout);

    let ran = with_adapter(&project, &adapter, "run vq3/movement/haste");
    ran.exits(2).complains("the port has no powerups");
}

#[test]
fn a_failed_expectation_shows_the_ports_ticks_and_where_they_leave_the_originals() {
    let project = with_port();
    project.edit("port.py", "270", "250").write(
        "hop.yaml",
        "ruleset: vq3\ninput: [{ ticks: 5 }, { hold: jump, ticks: 30 }]\nexpect: [{ at: 6, vz: 264 }]",
    );
    let ran = conform(&project, "hop.yaml");
    let rows = Vec::from_iter(ran.exits(1).stdout.lines().map(str::trim_start));
    let at = rows
        .iter()
        .position(|row| row.starts_with("original"))
        .unwrap();
    assert!(
        rows[at - 1].starts_with("6 ") && rows[at - 1].contains(" 244 "),
        "{rows:#?}"
    );
    assert!(rows[at].contains(" 264 "), "{rows:#?}");
}

#[test]
fn a_wrong_value_fails_its_case_like_any_other() {
    for (field, value, wanted) in [
        (
            "origin",
            "[float('nan'), 0, float('-inf')]",
            "tick 3, x: expected 0, got NaN",
        ),
        (
            "velocity",
            "[None, 0, 1e99]",
            "tick 3, vx: expected 0, got NaN",
        ),
        ("ducked", "0.5", "tick 3, ducked: expected 0, got 0.5"),
        ("ducked", "'maybe'", "tick 3, ducked: expected 0, got none"),
    ] {
        let fault = format!(
            "state = player.state(); state['{field}'] = {value}; player.state = lambda: state"
        );
        let ran = conform(&with_fault(&fault), THREE);
        ran.exits(1).prints(wanted).ends_with("2 passed, 1 failed");
        assert_eq!(ran.stderr.contains("got \"maybe\""), value == "'maybe'");
    }
}
