//! `.hltas` scripts: played as cases, and written from runs.

use strafekit_conformance::{Case, Fit, Hltas, Job, Place, Plan, Result, Run, Snapshots, to_csv};
use strafekit_core::EventKind;

use crate::harness::{RUNNER, assert_says, folder, jobs, trial};

const HEADER: &str = "version 1\nframes\n";

/// A case with these further keys, whose script has these lines. `@` is the fields of 10 ms.
fn job(keys: &str, lines: &str) -> Result<Job> {
    let script = format!("{HEADER}{lines}").replace('@', "|------|------|0.010000001|");
    let case = format!("ruleset: goldsrc-kz\nhltas: a.hltas\n{keys}");
    let files = Place::in_memory([("a.yaml", case), ("a.hltas", script)]);
    Ok(Job::all_of("a", Case::read(&files.join("a.yaml"))?).remove(0))
}

fn try_play(job: &Job) -> Result<Run> {
    match RUNNER.plan(job, Fit::SameRuleset)? {
        Plan::Ready(trials) => trials[0].run(),
        Plan::Skipped(why) => panic!("{why}"),
    }
}

fn play(keys: &str, lines: &str) -> Run {
    try_play(&job(keys, lines).unwrap()).unwrap()
}

fn count(run: &Run, kind: EventKind) -> usize {
    let events = run.ticks.iter().flat_map(|tick| &tick.events);
    events.filter(|event| event.kind == kind).count()
}

fn heading(run: &Run, tick: usize) -> f64 {
    let velocity = run.velocity(tick);
    libm::atan2(velocity.y.into(), velocity.x.into()).to_degrees()
}

#[track_caller]
fn assert_near(found: impl Into<f64>, wanted: f64, margin: f64) {
    let found = found.into();
    assert!((found - wanted).abs() <= margin, "{found}, not {wanted}");
}

const FLYING: &str = "start: { origin: [0, 0, 2000], velocity: [400, 0, 0] }";

#[test]
fn plain_frames_are_keys_and_angles() {
    let run = play(
        "",
        "----------|f--b--|------|0.004|90.003|10|1
----------|fl----|jdu---|0.010000001|-|-|1
----------|--r---|------|0.010000001|-|-|2|cl_sidespeed 300",
    );
    let moves = run
        .ticks
        .iter()
        .map(|it| (it.command.forward, it.command.right));
    let wanted = [(0.0, 0.0), (250.0, -250.0), (0.0, 150.0), (0.0, 300.0)];
    assert_eq!(Vec::from_iter(moves), wanted);
    let [first, second] = [0, 1].map(|index| run.ticks[index].command);
    assert_eq!((first.msec, second.msec), (4, 10));
    assert_eq!((second.yaw, second.pitch), (90.0, 10.0));
    assert!(second.jump && second.duck && second.using);
}

#[test]
fn each_type_of_strafe_does_what_its_formula_says() {
    // With a gain of 25 and a cap of 30, the square of the speed rises by 25 * 35 on each frame.
    let best = (400.0_f64 * 400.0 + 50.0 * 875.0).sqrt();
    for (lines, speed) in [
        ("s00-------@-|-|50", best),
        ("s03-------@0|-|50", best),
        ("strafing vectorial\ntarget_yaw 77\ns01-------@-|-|50", best),
        ("buttons 0 0 0 0\ns06-------@5|-|50", best),
        ("s22-------@-|-|10", 150.0),
        ("s30-------@-|-|50", 400.0),
        // The gain is square to the new velocity.
        ("s10-------@-|-|50", (160_000.0_f64 - 50.0 * 625.0).sqrt()),
    ] {
        let run = play(FLYING, lines);
        assert_near(run.speed(run.ticks.len()), speed, 0.2);
    }
    assert_near(play("", "s03-------@0|-|300").speed(300), 278.79, 0.3);
    assert_near(
        play(FLYING, "s41-------@100|-|10").ticks[9].command.yaw,
        350.0,
        0.01,
    );
    let offset =
        |degrees| play(FLYING, &format!("s50-------@- {degrees} {degrees} 0|-|9")).speed(9);
    assert!(offset(2) < offset(0));
}

#[test]
fn a_strafe_goes_where_its_direction_says() {
    let after = |lines| heading(&play(FLYING, lines), 40);
    assert!(after("s00-------@-|-|40") > 90.0 && after("s01-------@-|-|40") < -90.0);
    assert_near(after("s03-------@-45|-|40"), -45.0, 3.6);
    assert_near(after("s04-------@90000 90000|-|40"), 45.0, 3.6);
    let swing = play(FLYING, "s07-------@20|-|40");
    assert!(heading(&swing, 20) < -60.0 && heading(&swing, 40).abs() < 5.0);
    assert_eq!(play("", "s04-------@1 1|-|9").speed(9), 0.0);
    let held = play(
        FLYING,
        "strafing vectorial\ntarget_yaw 45\ns00-------@-|-|9",
    );
    assert!(held.ticks.iter().all(|tick| tick.command.yaw == 45.0));
}

#[test]
fn a_change_takes_its_time() {
    let run = play("", "change pitch to 40 over 0.1 s\n----------@-|-|12");
    assert_near(run.ticks[4].command.pitch, 20.0, 0.01);
    assert_eq!(run.ticks[11].command.pitch, 40.0);
}

#[test]
fn a_number_limits_a_letter_and_carries_it_into_later_lines() {
    let jumps = |lines| count(&play("", lines), EventKind::Jump);
    // A jump takes under 70 frames.
    assert!(jumps("----j-----@-|-|210") >= 4);
    assert_eq!(jumps("----j-----@-|-|1\n----------@-|-|210"), 1);
    assert_eq!(jumps("----j2-----@-|-|1\n----------@-|-|210"), 2);
    let ducked = play("", "----j----w@-|-|2");
    assert!(ducked.ticks[0].command.duck && !ducked.ticks[1].command.duck);
}

#[test]
fn a_ducktap_lifts_the_player_if_there_is_headroom() {
    assert_near(play("", "-----d----@-|-|2").origin(2).z, 54.0, 0.1);
    assert_eq!(play("", "-----D----@-|-|2").ticks[0].command.msec, 0);
    let low = "world: { brushes: [{ box: [[-99, -99, -9], [99, 99, 0]] }, { box: [[-99, -99, 80], [99, 99, 99]] }] }";
    assert!(!play(low, "-----d----@-|-|1").ticks[0].command.duck);
}

#[test]
fn lgagst_runs_up_until_the_air_is_faster() {
    // The ground gives (0.96 s)² + 12.5 * 487.5 and the air s² + 875, which meet at 258.
    // At a crawl the air is faster too, which is what the least speed is for.
    assert!(play("", "s03lj-----@0|-|150").jumps()[0].prestrafe < 40.0);
    let run = play("", "lgagstminspeed 50\ns03lj-----@0|-|150");
    assert_near(run.jumps()[0].prestrafe, 259.0, 1.2);
    let late = play("", "lgagstminspeed 270\ns03lj-----@0|-|150");
    assert_near(late.jumps()[0].prestrafe, 270.5, 0.5);
    assert_eq!(count(&play("", "s13lj-----@0|-|150"), EventKind::Jump), 0);
}

#[test]
fn a_jumpbug_comes_from_the_heights_that_have_one() {
    // From rest, 80 frames fall 256 units and the next 6.44 more.
    let hurts = |z: f32| {
        let start = format!("start: {{ origin: [0, 0, {z}] }}");
        count(&play(&start, "------b---@-|-|100"), EventKind::FallDamage)
    };
    assert_eq!((hurts(256.0 + 37.0), hurts(256.0 + 39.0)), (0, 1));
}

#[test]
fn a_duck_comes_before_a_collision_or_the_ground() {
    // 32 frames fall 41 units, which brings a ducked player within reach of the floor.
    let landed = play("start: { origin: [0, 0, 60] }", "--------g-@-|-|32");
    assert_near(landed.origin(32).z, 18.03, 0.01);
    let ledge = "cvars: { sv_gravity: 0 }
world: { brushes: [{ box: [[50, -99, 0], [99, 99, 70]] }] }
start: { origin: [0, 0, 100], velocity: [400, 0, 0] }";
    let reach = |lines| play(ledge, lines).origin(20).x;
    assert_near(reach("----------@-|-|20"), 34.0, 0.1);
    assert_near(reach("-------c--@-|-|20"), 80.0, 0.1);
}

#[test]
fn console_text_places_the_player_and_sets_cvars() {
    let run = play("", "----------@-|-|1|bxt_setpos 1 2 300; SV_GRAVITY 100");
    assert_eq!((run.origin(1).y, run.velocity(1).z), (2.0, -1.0));
    let fast = "start: { velocity: [600, 0, 0] }";
    let speed = |text| play(fast, &format!("----j-----@-|-|1|{text}")).speed(1);
    assert!(speed("bxt_bhopcap 0") == 600.0 && speed("bxt_bhopcap 1") < 241.0);
}

#[test]
fn what_is_not_played_is_refused_or_warned_of_with_its_line() {
    for (line, why) in [
        ("nonsense", "expected a line such as"),
        ("s03-------@-|-|1", "missing yaw"),
        ("----------|------|------|0.3|-|-|1", "to 0.255 seconds"),
        ("----------@-|-|4000000000", "over the ticks limit"),
        ("----------@-|-|1|bxt_setpos 1", "three numbers"),
        ("----------@-|-|1|sv_gravity x", "sv_gravity"),
    ] {
        let refusal = try_play(&job("", &format!("\n// a\n{line}")).unwrap()).unwrap_err();
        assert_says(&refusal.to_string(), "a.hltas:5: ");
        assert_says(&refusal.to_string(), why);
    }
    for (line, why) in [
        ("save here", "`save` is not played"),
        ("s05-------@0|-|1", "direction 5"),
        ("----------|------|---1--|0.001|-|-|1", "attack"),
        ("----------|------|------|0.01|-|-|1", "0.01 gives 9"),
        ("----------j@-|-|1", "past its tenth place"),
        (
            "----------@-|-|1|+jump;weapon_knife",
            "+jump (line 4), weapon_knife",
        ),
    ] {
        let job = job(
            "expect: [{ health: 100 }]",
            &format!("----------@-|-|1\n{line}"),
        );
        let warnings = RUNNER.judge(&job.unwrap(), Snapshots::Ignore).warnings;
        assert_says(&warnings[0].to_string(), "a.hltas:4: ");
        assert_says(&warnings[0].to_string(), why);
    }
}

#[test]
fn a_damaged_script_is_refused_or_played() {
    let sound = "buttons 2 6 1 7\ns03lj-bcgw@90|-|5|sv_gravity 1\nstrafing vectorial\ns54---b2---@1 2 0 3 1|9|5";
    play("", sound);
    let mut random = fastrand::Rng::with_seed(1);
    let is_played = |_: &usize| {
        let mut bytes = sound.as_bytes().to_vec();
        bytes[random.usize(..sound.len())] = random.choice(*b"-|0159 e.\nsj").unwrap();
        try_play(&job("", &String::from_utf8(bytes).unwrap()).unwrap()).is_ok()
    };
    let played = (0..300).filter(is_played).count();
    assert!((1..300).contains(&played), "{played}");
}

/// Plays a job's script in the job's own world, from its own start. `None` if it can have none.
fn written_and_read_back(job: &Job) -> Option<[Run; 2]> {
    let mut trial = trial(job);
    let run = trial.run().unwrap();
    let script = Hltas::of(&trial, &run).ok()?;
    let place = Place::in_memory([("a.hltas", script.text)]).join("a.hltas");
    let mut scenes = Case::read(&place).unwrap().scenes(run.engine).unwrap();
    scenes[0].start = trial.scene.start;
    trial.scene = scenes.remove(0);
    Some([run, trial.run().unwrap()])
}

#[test]
fn every_goldsrc_recording_gives_the_same_bits_as_a_script() {
    let all = [jobs("goldsrc-kz"), jobs("half-life")].concat();
    let recorded = all.iter().filter(|job| !job.case.is_authored());
    let (mut same, mut inexpressible) = (0, Vec::new());
    for job in recorded {
        let Some([run, again]) = written_and_read_back(job) else {
            inexpressible.push(&job.name);
            continue;
        };
        assert_eq!(run.ticks.len(), again.ticks.len(), "{}", job.name);
        for (tick, other) in run.ticks.iter().zip(&again.ticks) {
            assert!(
                is_same(&tick.state, &other.state),
                "{}: {tick:?} {other:?}",
                job.name
            );
        }
        same += 1;
    }
    println!(
        "{same} the same, {} that cannot be written",
        inexpressible.len()
    );
    assert!(
        same > 300 && inexpressible.is_empty(),
        "{same} {inexpressible:?}"
    );
}

fn is_same(one: &[strafekit_core::Value], other: &[strafekit_core::Value]) -> bool {
    let bits = |value: &strafekit_core::Value| value.number().map(f64::to_bits);
    one.iter().map(bits).eq(other.iter().map(bits))
}

#[test]
fn input_that_no_client_sends_comes_back_too_and_is_named() {
    let case = "ruleset: half-life
input:
  - { ticks: 9, yaw: -30, pitch: 0.1, forward: 100.5, up: -3, msec: 7 }
  - { ticks: 9, turn: 1.1, hold: [left, jump], set: { sv_gravity: 300 } }";
    let job = Job::all_of("a", Case::parse(&Place::on_disk("a.yaml"), case).unwrap()).remove(0);
    let [run, again] = written_and_read_back(&job).unwrap();
    assert_eq!(to_csv(&run), to_csv(&again));
    let omissions = Hltas::of(&trial(&job), &run).unwrap().omissions.join("\n");
    assert_says(&omissions, "of the ticks, the game would cut the yaw");
    assert_says(&omissions, "on 9 of the ticks, the game would cut a move");
}

#[test]
#[ignore = "needs the sample scripts in ../shared"]
fn the_sample_scripts_play_all_their_frames() {
    let samples = folder().join("../../shared/samples/goldsrc/hltas");
    let paths = std::fs::read_dir(samples)
        .unwrap()
        .map(|it| it.unwrap().path());
    let paths = Vec::from_iter(paths.filter(|it| it.extension().is_some_and(|it| it == "hltas")));
    assert_eq!(paths.len(), 8);
    for path in paths {
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
        let counts = lines.filter_map(|line| line.split('|').nth(6));
        let frames: usize = counts.map(|it| it.parse().unwrap_or(1).max(1)).sum();
        let job = &jobs(&path.display().to_string())[0];
        assert_eq!(try_play(job).unwrap().ticks.len(), frames, "{}", job.name);
    }
}
