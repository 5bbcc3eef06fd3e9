//! Jump statistics. The expected figures follow from the cases by arithmetic.

use strafekit_conformance::{Case, Job, JumpMeter, JumpSample, Place};

use crate::harness::{assert_says, judge, trial};

/// A near block that ends at x 0, and a far one from `width` on, over a pit of that depth.
fn blocks(width: i32, depth: i32) -> String {
    format!(
        "world:
  brushes:
    - box: [[-512, -512, -512], [0, 512, 0]]
    - box: [[0, -512, -512], [{width}, 512, -{depth}]]
    - box: [[{width}, -512, -512], [1024, 512, 0]]"
    )
}

/// A jump at 240 units a second, with the back of the box 6 units from the edge.
fn glide(world: &str, expect: &str) -> String {
    format!(
        "ruleset: goldsrc-kz
{world}
start: {{ origin: [10, 0, 36.03125], velocity: [240, 0, 0] }}
input: [{{ hold: [jump] }}, {{ until: land }}]
expect: [{expect}]"
    )
}

#[test]
fn a_jump_is_measured_to_its_touchdown_and_over_its_block() {
    // The floor is within reach after 67 ticks, which go 160.8 units, and the box is 32.
    let figures = "{ jump.distance: 192.8 ± 0.001, jump.prestrafe: 240, jump.top_speed: 240,
      jump.edge: 6, jump.block: 150, jump.landing: level, jump.strafes: 0, jump.sync: 0, jump.type: long }";
    assert_eq!(judge(&glide(&blocks(150, 68), figures)), "passed");
    let deep = blocks(150, 69);
    assert_eq!(judge(&glide(&deep, "{ jump.type: high }")), "passed");
}

#[test]
fn a_miss_is_measured_where_it_falls_past_the_block() {
    // 45 units up and down take 2 * sqrt(90 / 800) s, which is 160.997 units.
    let figures = "{ jump.distance: 192.997 ± 0.04, jump.landing: below, jump.block: 250,
      jump.rise: -64 ± 0.1, distance: { above: 190 } }";
    assert_eq!(judge(&glide(&blocks(250, 64), figures)), "passed");
}

#[test]
fn quake_3_adds_no_width_and_has_its_own_box() {
    // Rounding leaves 6 of each tick's gravity, so 270 lasts about 2 * 270 / 750 s: 230.4 units.
    let case = format!(
        "ruleset: vq3
{}
start: {{ origin: [10, 0, 24.125], velocity: [320, 0, 0] }}
input: [{{ hold: [jump] }}, {{ until: land }}]
expect: [{{ jump.distance: 230.4 ± 0.5, jump.edge: 5, jump.block: 200, jump.type: long }}]",
        blocks(200, 100)
    );
    assert_eq!(judge(&case), "passed");
}

#[test]
fn each_strafe_has_its_gain_and_loss() {
    // From rest, the air gives 25 on one tick and the last 5 of its cap on the next. The other key
    // then takes 25 off, and goes on to 20 the other way, which is no new top speed.
    let case = "ruleset: goldsrc-kz
input:
  - { hold: [jump] }
  - { ticks: 2, hold: [left], turn: 0.0001 }
  - { ticks: 2, hold: [right], turn: -0.0001 }
  - { until: land }
expect:
  - { jump.strafes: 2, jump.gain.1: 30 ± 0.01, jump.loss.1: 0, jump.sync.1: 100, jump.ticks.1: 2 }
  - { jump.gain.2: 0, jump.loss.2: 25 ± 0.01, jump.gain.3: none, jump.sync: 4 }";
    assert_eq!(judge(case), "passed");
}

#[test]
fn a_type_follows_from_what_came_before() {
    let (tap, hop) = (
        "{ hold: [duck] }, { until: land }",
        "{ hold: [jump] }, { until: land }",
    );
    let ducked_hop = "{ hold: [jump] }, { hold: [duck], until: land }";
    for (before, kind) in [
        (tap.to_owned(), "count"),
        ([tap; 2].join(", "), "double_count"),
        ([tap; 3].join(", "), "multi_count"),
        (hop.to_owned(), "bhop"),
        (ducked_hop.to_owned(), "standup_bhop"),
        (format!("{tap}, {{ ticks: 39 }}"), "count"),
        (format!("{tap}, {{ ticks: 40 }}"), "long"),
    ] {
        let case = format!(
            "ruleset: goldsrc-kz
input: [{{ ticks: 2 }}, {before}, {hop}]
expect: [{{ jump.type: {kind} }}]"
        );
        assert_eq!(judge(&case), "passed", "{before}");
    }
}

#[test]
fn a_ladder_jump_adds_the_ladders_thickness() {
    let case = "ruleset: goldsrc-kz
world:
  brushes: [{ box: [[-512, -512, -64], [512, 512, 0]] }, { box: [[32, -64, 0], [512, 64, 128]] }]
  objects: [{ class: func_ladder, box: [[28, -32, 0], [32, 32, 128]] }]
start: { origin: [15, 0, 36.03125] }
input: [{ hold: [forward], until: { z: { above: 160 } } }, { hold: [forward], until: land }]
expect: [{ jump.type: ladder }]";
    let job = &Job::all_of(
        "case",
        Case::parse(&Place::on_disk("a.yaml"), case).unwrap(),
    )[0];
    let jumps = trial(job).run().unwrap().jumps();
    let way = (jumps[0].touchdown - jumps[0].takeoff).truncate().length();
    assert!((jumps[0].distance - way - 4.0).abs() < 0.001, "{jumps:?}");
    assert_eq!(judge(case), "passed");
}

#[test]
fn a_figure_is_of_the_last_jump_in_its_span() {
    let case = "ruleset: vq3
input: [{ ticks: 2 }, { hold: [jump] }, { until: land }, { ticks: 9, hold: [jump] }]
expect:
  - { at: 1, jump.type: none }
  - { at: jump, jump.type: long, jump.distance: 0 }
  - { jump.type: strafe, jump.landing: cut_short, jump.distance: none }";
    assert_eq!(judge(case), "passed");
    let misspelt = judge(&case.replace("jump.landing", "jump.landin"));
    assert_says(&misspelt, "did you mean `landing`?");
}

#[test]
fn a_meter_that_is_fed_live_gives_the_jump_on_the_tick_that_lands() {
    let case = Case::parse(&Place::on_disk("a.yaml"), &glide(&blocks(150, 64), ""));
    let trial = trial(&Job::all_of("case", case.unwrap())[0]);
    let run = trial.run().unwrap();
    let (mut simulation, mut world) = trial.start().unwrap();
    let mut meter = JumpMeter::new(&trial);
    let mut latest = meter.feed(JumpSample::read(&*simulation, Default::default()));
    for tick in &run.ticks {
        assert_eq!(latest, None);
        let hooks = &mut strafekit_core::NoHooks;
        simulation
            .tick(&mut *world, &[tick.command], hooks)
            .unwrap();
        latest = meter.feed(JumpSample::read(&*simulation, tick.command));
    }
    assert_eq!(vec![latest.unwrap()], run.jumps());
}
