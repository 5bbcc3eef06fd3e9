//! What a port prints, and a port's game as a simulation.

use strafekit_conformance::{Baseline, Fit, Options, Place, Plan, Runner, check_adapter_line};
use strafekit_core::{Command, NoHooks};

use crate::harness::{RUNNER, folder, jobs};

const HELLO: &str = r#"{"reply":1,"protocol":1,"ruleset":"cpm","has":["walls"],"cvars":["g_speed"],
"fields":["origin","velocity"],"events":["jump"],"unit":0.5,"axes":{"forward":"-z","right":"x","up":"y"}}"#;
const STATE: &str = r#"log: {"reply":2.0,"state":{"origin":[1,2,3e5],"view_yaw":180,"on_ground":1,"health":100.0},
"events":[{"event":"shot","weapon":"rocket","player":1,"amount":2,"vector":[0,0,1],"label":"é"}]}"#;
const BASELINE: &str = "strafekit baseline 1\n# Why.\nvq3/movement/jump\n\"#é.yaml\"\n";

#[test]
fn a_damaged_reply_or_baseline_is_refused_without_a_panic() {
    let pieces = [
        "{",
        "}",
        "[",
        "\"",
        "\\",
        "null",
        "1e999",
        "e38",
        "-",
        "é",
        "\n",
        "\"reply\":",
        "",
    ];
    let read = |bytes: &[u8]| {
        let baseline = Baseline::parse(&Place::on_disk("known"), &String::from_utf8_lossy(bytes));
        check_adapter_line(bytes) == Ok(true) || baseline.is_ok()
    };
    let mut random = fastrand::Rng::with_seed(5);
    for sound in [HELLO, STATE, BASELINE] {
        assert!(read(sound.as_bytes()), "{sound}");
        let damaged = (0..1000).map(|_| {
            let (mut bytes, at) = (sound.as_bytes().to_vec(), random.usize(..sound.len()));
            let end = (at + random.usize(..4)).min(sound.len());
            bytes.splice(at..end, random.choice(pieces).unwrap().bytes());
            read(&bytes)
        });
        assert!((100..1000).contains(&damaged.filter(|&accepted| !accepted).count()));
    }
    let deep = format!("{{\"reply\":{}", "[".repeat(100_000));
    assert!(check_adapter_line(deep.as_bytes()).is_err());
}

#[test]
fn a_fork_of_a_ports_game_goes_its_own_way() {
    let python = if cfg!(windows) { "py" } else { "python3" };
    let port = folder().join("cli/src/commands/new/python/quake3.py");
    let mut options = Options::default();
    options.adapter = Some(format!("{python} \"{}\"", port.display()));
    let runner = Runner::new(RUNNER.suite().clone(), options).unwrap();
    let Ok(Plan::Ready(trials)) = runner.plan(&jobs("vq3/movement/walk")[0], Fit::SameRuleset)
    else {
        panic!("the port can walk");
    };
    let (mut ahead, mut world) = trials[0].start().unwrap();
    let mut back = ahead.fork();
    for _ in 0..3 {
        for (game, forward) in [(&mut ahead, 127.0), (&mut back, -127.0)] {
            let command = Command {
                msec: 8,
                forward,
                ..Command::default()
            };
            game.tick(&mut *world, &[command], &mut NoHooks).unwrap();
        }
    }
    let [ahead, back] = [ahead, back].map(|game| game.read(0).number().unwrap());
    assert!(ahead > 1.0 && back == -ahead, "{ahead} {back}");
}
