//! Steps that strafe. The figures follow from the formula for the best angle: with a cap `C` and a
//! tick's full gain `g`, the square of the speed rises by `g·(2C − g)`, or by `C²` if `g` is more.

use strafekit_conformance::{Case, Job, Place, Run};

use crate::harness::{assert_says, judge, trial};

/// High over the floor, moving along +x.
const IN_THE_AIR: &str = "start: { origin: [0, 0, 4000], velocity: [400, 0, 0] }";

fn play(ruleset: &str, rest: &str, input: &str) -> Run {
    let text = format!("ruleset: {ruleset}\n{rest}\ninput: [{input}]\nexpect: [{{ health: 100 }}]");
    let case = Case::parse(&Place::on_disk("case.yaml"), &text).unwrap();
    trial(&Job::all_of("case", case)[0]).run().unwrap()
}

fn last_speed(run: &Run) -> f32 {
    run.speed(run.ticks.len())
}

fn last_heading(run: &Run) -> f32 {
    let velocity = run.velocity(run.ticks.len());
    velocity.y.atan2(velocity.x).to_degrees()
}

#[track_caller]
fn assert_near(found: f32, wanted: f32, margin: f32) {
    assert!((found - wanted).abs() <= margin, "{found} is not {wanted}");
}

#[test]
fn a_prestrafe_reaches_the_limit_of_the_run_up() {
    let prestrafe = |ruleset| play(ruleset, "", "{ strafe: 30, ticks: 150 }");
    assert_near(last_speed(&prestrafe("goldsrc-kz")), 278.79, 0.02);
    // A tick closes a tenth of the way to the limit, so rounding by a half can move it by 5.
    for (ruleset, limit) in [("vq3", 409.7), ("cpm", 496.5)] {
        let run = prestrafe(ruleset);
        assert_near(last_speed(&run), limit, 5.0);
        assert_near(last_heading(&run), 30.0, 4.0);
    }
}

#[test]
fn air_strafes_gain_all_that_the_cvars_and_the_tick_length_allow() {
    for (ruleset, cvars, msec, gain_of_square) in [
        ("goldsrc-kz", "sv_airaccelerate: 10", 10, 25.0 * 35.0),
        ("goldsrc-kz", "sv_airaccelerate: 100", 10, 900.0),
        ("goldsrc-kz", "sv_airaccelerate: 10", 4, 10.0 * 50.0),
        ("half-life", "sv_airaccelerate: 5", 10, 16.0 * 44.0),
    ] {
        let rest = format!("cvars: {{ {cvars} }}\n{IN_THE_AIR}");
        for aim in ["0", "left", "[0, -500]"] {
            let step = format!("{{ strafe: {aim}, ticks: 50, msec: {msec} }}");
            let wanted = f32::sqrt(400.0 * 400.0 + 50.0 * gain_of_square);
            assert_near(last_speed(&play(ruleset, &rest, &step)), wanted, 0.3);
        }
    }
}

#[test]
fn strafing_turns_to_its_aim_at_any_speed() {
    let slow = "start: { origin: [0, 0, 4000], velocity: [50, 0, 0] }";
    for (ruleset, start) in [
        ("goldsrc-kz", IN_THE_AIR),
        ("cpm", IN_THE_AIR),
        ("vq3", slow),
    ] {
        let run = play(ruleset, start, "{ strafe: -70, ticks: 250 }");
        assert_near(last_heading(&run), -70.0, 25.0);
    }
    let step = "{ strafe: [300, 600], until: { y: { above: 600 } } }";
    let run = play("half-life", "", step);
    assert_near(run.origin(run.ticks.len()).x, 300.0, 2.0);
}

#[test]
fn counted_strafes_change_sides_just_so_often_and_more_of_them_go_further() {
    for ruleset in ["goldsrc-kz", "vq3"] {
        let jump = |strafes: usize| {
            let steps = format!(
                "{{ strafe: 0, ticks: 80 }}, {{ strafe: 0, strafes: {strafes}, hold: [jump], until: land }}"
            );
            let run = play(ruleset, "", &steps);
            let mut sides: Vec<_> = run.ticks[80..].iter().map(|it| it.command.right).collect();
            sides.dedup();
            assert_eq!(sides.len(), strafes, "{ruleset}");
            run.origin(run.ticks.len()).x
        };
        assert!(jump(1) < jump(7), "{ruleset}");
    }
}

#[test]
fn a_client_could_send_every_command() {
    for (ruleset, moves) in [
        ("goldsrc-kz", [0.0, 176.0, 250.0]),
        ("half-life", [0.0, 400.0, 400.0]),
        ("cpm", [0.0, 127.0, 127.0]),
    ] {
        let steps = "{ strafe: 10.3, pitch: 0.3, ticks: 60 }, { strafe: 200, strafes: 3, hold: [jump], until: land }";
        for tick in play(ruleset, "", steps).ticks {
            let command = tick.command;
            assert!(moves.contains(&command.forward) && moves.contains(&command.right.abs()));
            for angle in [command.yaw, command.pitch] {
                assert_eq!((f64::from(angle) * 65536.0 / 360.0).fract(), 0.0);
            }
        }
    }
}

#[test]
fn strafing_refuses_what_it_would_have_to_ignore() {
    for (step, refusal) in [
        ("strafe: 0, yaw: 10", "leave out `yaw`"),
        ("strafe: 0, hold: [left]", "do not hold `left`"),
        ("strafe: north", "expected a yaw in degrees, a point"),
        ("strafe: [1]", "expected a yaw in degrees, a point"),
        ("strafes: 3", "needs `strafe` beside it"),
        ("strafe: left, strafes: 2, ticks: 9", "is one strafe"),
        ("strafe: 0, strafes: 3, ticks: 2", "this step has 2"),
        ("strafe: 0, strafes: 3, until: jump", "or `until: land`"),
    ] {
        let verdict = judge(&format!(
            "ruleset: vq3\ninput: [{{ {step} }}]\nexpect: [{{ z: 0 }}]"
        ));
        assert_says(&verdict, refusal);
        assert_says(&verdict, "case.yaml:2");
    }
}
