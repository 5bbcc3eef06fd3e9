//! `conform --adapter`, on the port that `new adapter` writes and on changed copies of it.

use crate::maps::{archive, shipped};
use crate::project::{Project, Ran};

pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// The part of a new port that holds no physics.
pub const PROTOCOL: &str = "strafekit_adapter.py";

/// Three cases that run in this order.
pub const THREE: &str = "vq3/movement/stand vq3/movement/jump vq3/movement/stop";

pub fn with_port() -> Project {
    let project = Project::new();
    project
        .run("new adapter port")
        .exits(0)
        .prints("conform --adapter");
    project
}

fn command(project: &Project, arguments: &str) -> std::process::Command {
    let mut command = project.command(&["conform", "--adapter", &format!("{PYTHON} port.py")]);
    command.args(arguments.split_whitespace());
    command
}

pub fn conform(project: &Project, arguments: &str) -> Ran {
    Ran::of(&mut command(project, arguments), "")
}

/// The port in doubles and metres, with y up and those other axes.
fn in_metres(forward: &str) -> Project {
    let project = with_port();
    let axes = format!(r#""forward": "{forward}", "right": "+x", "up": "+y""#);
    project
        .edit("port.py", "UNIT = 1.0", "UNIT = 0.0254")
        .edit(
            "port.py",
            r#""forward": "+x", "right": "-y", "up": "+z""#,
            &axes,
        )
        .edit(
            "port.py",
            r#"struct.unpack("f", struct.pack("f", number))[0]"#,
            "number",
        );
    project
}

/// Makes the port do something first on tick 3 of `jump`, and note each start of its process.
pub fn with_fault(python: &str) -> Project {
    let project = with_port();
    let fault = format!(
        "request = json.loads(line)
        if request['do'] == 'hello': print('started', file=open('starts', 'a'))
        if request['do'] == 'start': case, first = request['case'], request['id']
        if request['do'] == 'tick' and case.endswith('/jump') and request['id'] == first + 3:
            import os, subprocess, time; {python}"
    );
    project.edit(PROTOCOL, "request = json.loads(line)", &fault);
    project
}

fn passed(ran: &Ran) -> usize {
    let last = ran.stdout.lines().last().unwrap();
    last.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_new_port_passes_the_flat_floor_exactly_and_the_rest_is_skipped() {
    let project = with_port();
    let ran = conform(&project, "vq3/movement cpm/jumps/jump");
    ran.exits(0)
        .prints("the port has no walls")
        .prints("the port has no water");
    ran.prints("skipped vq3/movement/haste: the port has no powerups");
    ran.prints("columns not compared: health, armor");
    assert!(passed(&ran) >= 28 && !ran.stdout.contains("within"));
    project
        .run("new adapter port")
        .exits(2)
        .complains("exists already");
}

#[test]
fn the_new_goldsrc_port_passes_thirty_recordings_with_no_map_loader() {
    let project = Project::new();
    project
        .run("new adapter port --ruleset goldsrc-kz")
        .exits(0);
    let ran = conform(&project, "goldsrc-kz/boxes");
    ran.exits(0).ends_with("44 passed, 0 failed");
    assert!(!ran.stdout.contains("within"));
}

#[test]
fn ports_in_one_folder_share_the_protocol_file_as_its_owner_left_it() {
    let project = with_port();
    project.write(PROTOCOL, "# Mine.");
    let ran = project.run("new adapter other --ruleset goldsrc-kz");
    ran.exits(0).prints("kept strafekit_adapter.py");
    assert_eq!(project.read(PROTOCOL), "# Mine.");
    let ran = Project::new().run("new adapter strafekit_adapter");
    ran.exits(2).complains("another name");
}

#[test]
fn a_port_in_metres_and_doubles_is_told_one_mistake_and_then_the_other() {
    const CASES: &str = "vq3/movement vq3/reports --tolerance 0.01";
    const ROUNDS: [&str; 2] = [
        "round(part / UNIT)",
        "int(part / UNIT + math.copysign(1e-9, part))",
    ];
    const JUMPS: [&str; 2] = [
        "            self.jump()\n",
        "            self.apply_friction()\n            self.jump()\n",
    ];
    let project = in_metres("-z");
    conform(&project, "vq3/movement/jump").exits(1);
    let ran = conform(&project, CASES);
    ran.exits(0).prints("positions within 0.01");
    assert!(passed(&ran) >= 30);

    let first_cause = || {
        let ran = conform(&project, CASES);
        let mut lines = ran.exits(1).stdout.lines();
        lines
            .find(|line| line.contains("cause"))
            .unwrap()
            .to_owned()
    };
    project
        .edit("port.py", ROUNDS[0], ROUNDS[1])
        .edit("port.py", JUMPS[0], JUMPS[1]);
    assert!(
        first_cause().ends_with("(snap-truncates)"),
        "{}",
        first_cause()
    );
    project.edit("port.py", ROUNDS[1], ROUNDS[0]);
    assert!(
        first_cause().ends_with("(friction-before-jump)"),
        "{}",
        first_cause()
    );
}

#[test]
fn a_left_handed_port_that_turns_right_passes_only_if_it_says_so() {
    const STRAFING: &str = "vq3/movement/strafe-jumping --tolerance 0.01";
    let project = in_metres("+z");
    project.edit("port.py", r#"command["yaw"]"#, r#"-command["yaw"]"#);
    conform(&project, STRAFING).exits(1);
    project.edit(
        "port.py",
        r#""unit": UNIT,"#,
        r#""unit": UNIT, "yaw": "right","#,
    );
    conform(&project, STRAFING).exits(0);
}

#[test]
fn resync_hands_the_port_the_recorded_state_and_one_slip_stays_one() {
    let project = with_fault("request['command']['forward'] = 127");
    conform(&project, "vq3/movement/jump --resync")
        .exits(1)
        .prints("tick 3, x")
        .prints("every later tick is right");
    project.edit(PROTOCOL, r#"player.set(request.get("set", {}))"#, "");
    conform(&project, "vq3/movement/jump --resync")
        .exits(1)
        .prints("later ticks wrong too: 4 to ");
}

#[test]
fn a_case_that_expects_what_the_port_does_not_report_is_skipped() {
    let project = with_port();
    let case = |more: &str| format!("ruleset: vq3\ninput: [{{ ticks: 5, hold: [jump] }}]\n{more}");
    project
        .write("event.yaml", case("expect: [{ never: land }]"))
        .write("trick.yaml", case("expect: [{ never: overbounce }]"))
        .write("field.yaml", case("expect: [{ health: 100 }]"))
        .write(
            "cvar.yaml",
            case("expect: [{ x: 0 }]\ncvars: { phys_friction: 5 }"),
        )
        .write(
            "edge.yaml",
            case("expect: [{ x: 0 }]\nworld: { brushes: [{ box: [[-8, -8, -8], [8, 8, 0]] }] }"),
        )
        .write(
            "fits.yaml",
            case("expect: [{ at: jump, amount: 270 }]\ncvars: { phys_friction: 6 }"),
        );
    let ran = conform(&project, ".");
    ran.exits(0).ends_with("1 passed, 0 failed, 5 skipped");
    ran.prints("the event land")
        .prints("the field health")
        .prints("no cvar phys_friction");
    conform(&project, "event.yaml")
        .exits(2)
        .complains("every case was skipped");
    project.write("slip.yaml", case("expect: [{ helth: 100 }]"));
    conform(&project, "slip.yaml")
        .exits(2)
        .complains("unknown column `helth`");
}

#[test]
fn banners_echoes_and_log_prefixes_do_no_harm_and_one_process_serves_all() {
    let project = with_fault(
        r#"sys.stdout.buffer.write(b'\xff\n{"log": 1}\n' + line.encode() + b'[{engine}] ')"#,
    );
    project.edit(
        "port.py",
        "serve(HELLO",
        "print('Engine v4 {ready}'); serve(HELLO",
    );
    conform(&project, THREE)
        .exits(0)
        .ends_with("3 passed, 0 failed");
    assert_eq!(project.read("starts"), "started\n");
}

#[test]
fn a_crash_garbage_an_endless_line_or_a_hang_costs_one_case() {
    for (fault, complaint) in [
        ("os._exit(0)", "ended without a reply"),
        ("raise ValueError('lost')", "ValueError: lost"),
        (
            r#"print('{"reply": 1, "state": {', flush=True)"#,
            "reply is not JSON",
        ),
        (
            "state = player.state(); del state['ducked']; player.state = lambda: state",
            "has no `ducked`",
        ),
        (
            "[print('x' * 9999, end='') for _ in iter(int, 1)]",
            "line length limit",
        ),
        ("[print('loading') for _ in iter(int, 1)]", "timed out"),
        ("time.sleep(600)", "timed out"),
    ] {
        let timeout = if complaint == "timed out" { 2 } else { 60 };
        let ran = conform(&with_fault(fault), &format!("{THREE} --timeout {timeout}"));
        ran.exits(2).complains("on tick 3").complains(complaint);
        ran.prints("FAIL vq3/movement/jump")
            .ends_with("2 passed, 1 failed");
    }
}

#[test]
fn a_port_may_decline_a_case() {
    let project = with_fault(
        "print(json.dumps({'reply': request['id'], 'skip': 'no jumps yet'}), flush=True); continue",
    );
    let ran = conform(&project, THREE);
    ran.exits(0)
        .prints("no jumps yet")
        .ends_with("2 passed, 0 failed, 1 skipped");
}

/// The grandchild shares strafekit's standard error, which `Ran` reads to its end. So each run
/// returns only once the grandchild is gone.
#[cfg(unix)]
#[test]
fn nothing_that_a_port_starts_outlives_the_run_even_if_that_is_killed() {
    const SURVIVOR: &str = "subprocess.Popen(['sh', '-c', 'sleep 30; touch survived'])";
    let project = with_fault(SURVIVOR);
    conform(&project, THREE).exits(0);
    assert!(!project.path("survived").exists());

    let project = with_fault(&format!(
        "{SURVIVOR}; print(file=sys.stderr, flush=True); time.sleep(40)"
    ));
    let mut run = command(&project, "vq3/movement/jump --timeout 60");
    let mut run = run.stderr(std::process::Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(run.stderr.as_mut().unwrap(), &mut [0]).unwrap();
    run.kill().unwrap();
    run.wait_with_output().unwrap();
    assert!(!project.path("survived").exists());
}

#[test]
fn a_port_that_cannot_start_or_is_misdeclared_is_one_error() {
    let refuses = |ran: Ran, complaint| {
        ran.exits(2).complains(complaint);
        assert_eq!(
            (&*ran.stdout, ran.stderr.matches("error:").count()),
            ("", 1)
        );
    };
    refuses(
        Project::new().run("conform --adapter no-such-port"),
        "cannot start `no-such-port`",
    );
    for (old, new, complaint) in [
        (
            r#""protocol": 1"#,
            r#""protocol": 2, "novel": 1"#,
            "speaks protocol 2",
        ),
        (r#""has""#, r#""hass""#, "did you mean `has`?"),
        (r#"["ducking"]"#, r#"["slope"]"#, "did you mean `slopes`?"),
        (r#""origin", "#, "", "must include `origin`"),
        (r#""right": "-y""#, r#""right": "-x""#, "need an axis each"),
        (
            r#""unit": UNIT"#,
            r#""unit": 0"#,
            "the length of a map unit",
        ),
    ] {
        refuses(
            conform(with_port().edit("port.py", old, new), ""),
            complaint,
        );
    }
}

/// This port reads its answers from an export and converts them by itself, so every kind of world,
/// field and command is checked against a second reading of the protocol.
#[test]
fn every_kind_of_field_crosses_into_another_frame_and_back() {
    const QUAKE3: &str = "vq3/movement/view-limits vq3/weapons/target-bfg vq3/lab/ vq3/objects/door \
        vq3/entities/rotating-axes vq3/entities/defrag-timer";
    for (ruleset, cases) in [
        ("vq3", QUAKE3),
        ("goldsrc-kz", "goldsrc-kz/reports"),
        ("half-life", "long-jump.yaml"),
    ] {
        let project = Project::new();
        // Half-Life's case is on a map in an archive, which the port must get unpacked.
        let packed = archive(&[("maps/lab.bsp", &shipped("kz_lab"))]);
        project
            .write("lab.pk3", packed)
            .copy_recording("half-life/movement/long-jump");
        project.edit("long-jump.yaml", "../../maps/kz_lab.bsp", "lab.pk3");
        project.write(
            "port.py",
            include_str!("replaying_port.py").replace("RULESET", ruleset),
        );
        project.run(&format!("export suite {cases}")).exits(0);
        let ran = conform(&project, &format!("{cases} --resync"));
        let exported = project.read("suite/index.csv").lines().count() - 1;
        ran.exits(0)
            .ends_with(&format!("{exported} passed, 0 failed"));
        assert!(!ran.stdout.contains("not compared"), "{}", ran.stdout);
    }
}

#[test]
fn requests_are_ascii_whatever_the_case_is_called() {
    let project = with_port();
    let check = "request = json.loads(line.encode().decode('ascii'))
        assert request.get('case', 'h\\u00f6he \\U0001f407.yaml') == 'h\\u00f6he \\U0001f407.yaml'";
    project.edit(PROTOCOL, "request = json.loads(line)", check);
    project.write(
        "höhe 🐇.yaml",
        "ruleset: vq3\ninput: [{ ticks: 3 }]\nexpect: [{ x: 0 }]",
    );
    conform(&project, ".")
        .exits(0)
        .ends_with("1 passed, 0 failed");
}
