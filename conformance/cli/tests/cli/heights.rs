//! `heights`.

use std::fs;

use strafekit_conformance::heights::{Finding, Pace, Question, Survey, Way};
use strafekit_conformance::{Existing, Fit, Options, Plan, Runner, Suite, Trick};

use crate::project::{Project, checkout};

fn runner() -> Runner {
    let suite = Suite::in_folder(checkout().join("conformance"));
    Runner::new(suite, Options::default()).unwrap()
}

/// One way's cells under some columns, from the CSV of a single height.
#[track_caller]
pub fn cells(question: &str, columns: &[&str]) -> Vec<String> {
    let ran = Project::new().run(&format!("heights {question} --format csv"));
    let lines = ran.exits(0).stdout.lines();
    let rows: Vec<Vec<_>> = lines.map(|line| line.split(',').collect()).collect();
    let position = |name| rows[0].iter().position(|header| header == name).unwrap();
    let cell = |name| rows[1][position(name)].to_owned();
    columns.iter().map(cell).collect()
}

#[test]
fn every_row_of_the_recorded_jumpbug_table_is_reproduced() {
    let table = "conformance/recordings/goldsrc-kz/tables/jumpbug-heights.csv";
    let recorded = fs::read_to_string(checkout().join(table)).unwrap();
    let ran = Project::new().run("heights jumpbug 1..3000 --format csv");
    assert_eq!(ran.exits(0).stdout.lines().count(), 3001);
    for (ours, recorded) in ran.stdout.lines().zip(recorded.lines()) {
        assert_eq!(ours, recorded);
    }
}

#[test]
fn a_jump_from_315_overbounces_but_not_one_from_316_nor_a_walk() {
    for variant in ["vq3", "cpm"] {
        let line = format!("heights overbounce 315..316 --variant {variant} --format csv");
        let ran = Project::new().run(&line);
        assert_eq!(ran.exits(0).stdout, "height,walk,jump\n315,0,1\n316,0,0\n");
    }
}

#[test]
fn saved_cases_replay_their_trick_under_every_way_of_leaving() {
    let (project, runner) = (Project::new(), runner());
    let questions = [
        (Question::JumpBug, Trick::JumpBug),
        (Question::Overbounce, Trick::Overbounce),
    ];
    let mut saved = 0;
    for (question, trick) in questions {
        let survey = Survey::new(&runner, question, Pace::default()).unwrap();
        for &way in question.ways() {
            for least in [2, 164, 603, 1500] {
                let mut answers = (least..).map(|height| survey.ask(way, height as f32).unwrap());
                let yes = answers.find(|answer| answer.success().is_some()).unwrap();
                let path = project.path(&format!("{question}-{way}-{least}.yaml"));
                survey.save(&yes, &path, Existing::Keep).unwrap();
                saved += 1;

                let selection = runner.suite().select(&[path.display().to_string()]);
                let plan = runner.plan(&selection.unwrap().jobs[0], Fit::SameRuleset);
                let Ok(Plan::Ready(trials)) = plan else {
                    panic!("{path:?} cannot be played");
                };
                let run = trials[0].run().unwrap();
                let fired = run.ticks.iter().any(|tick| tick.tricks.contains(&trick));
                assert!(fired, "no {trick} in {path:?}");
            }
        }
    }
    assert_eq!(saved, 68);
    let ran = project.run("conform .");
    ran.exits(0).ends_with("68 passed, 0 failed");
}

#[test]
fn each_way_of_leaving_rises_as_high_as_its_recording() {
    let (project, runner) = (Project::new(), runner());
    let rises = [
        (Way::Jump, 1, 44.99),
        (Way::DuckedJump, 1, 26.99),
        (Way::DoubleDuck, 1, 17.96),
        (Way::CountJump, 1, 44.99),
        (Way::DuckedCountJump, 1, 26.99),
        (Way::Bhop, 1, 34.63),
        (Way::Bhop, 3, 34.93),
        (Way::Bhop2, 1, 33.44),
        (Way::Bhop3, 1, 33.15),
        (Way::StandUpBhop, 1, 35.54),
        (Way::StandUpBhop, 2, 35.69),
        (Way::StandUpBhop2, 1, 34.48),
        (Way::StandUpBhop3, 1, 34.33),
        (Way::DuckBhop, 1, 17.54),
        (Way::DuckBhop2, 1, 15.44),
        (Way::DuckBhop3, 1, 15.15),
    ];
    for (way, fog, rise) in rises {
        let mut pace = Pace::default();
        pace.late_ticks = fog - 1;
        let survey = Survey::new(&runner, Question::Fall, pace).unwrap();
        let (answer, path) = (survey.ask(way, 100.0).unwrap(), project.path("fall.yaml"));
        survey.save(&answer, &path, Existing::Replace).unwrap();
        let ran = project.run("run fall.yaml --format csv");
        let mut lines = ran.exits(0).stdout.lines().map(|line| line.split(','));
        let x = lines.next().unwrap().position(|name| name == "x").unwrap();
        let rows = lines.map(|row| row.skip(x).take(3).map(|cell| cell.parse().unwrap()));
        let beyond = rows.map(Vec::<f32>::from_iter).filter(|at| at[0] > 15.99);
        let top = beyond.map(|at| at[2]).fold(0.0, f32::max) - 136.031_25;
        // A double duck is highest on the tick before it clears the edge.
        let slack = if way == Way::DoubleDuck { 0.13 } else { 0.01 };
        assert!((top - rise).abs() < slack, "{way} rises {top}, not {rise}");
    }
}

#[test]
fn a_yes_has_its_tick_its_margin_and_the_cost_of_a_miss() {
    let columns = ["answer", "tick", "margin", "works_from", "miss_damage"];
    let found = cells("jumpbug 300 --way walk", &columns);
    assert_eq!(found, ["yes", "87", "0.75", "299.25", "38"]);
    assert_eq!(cells("jumpbug 299.3 --way walk", &["answer"]), ["yes"]);
    assert_eq!(
        cells("jumpbug 299.2 --way walk", &["answer"]),
        ["impossible"]
    );
}

#[test]
fn a_no_has_the_nearest_heights_that_work() {
    let columns = ["answer", "next_lower", "next_higher"];
    let found = cells("jumpbug 28 --way walk", &columns);
    assert_eq!(found, ["impossible", "27", "29"]);
}

#[test]
fn a_search_that_cannot_finish_is_not_called_impossible() {
    let weightless = "jumpbug 28 --way walk --set sv_gravity=0";
    assert_eq!(cells(weightless, &["answer"]), ["not found"]);
    let no_steering = "jumpbug 28 --way jump --set sv_airaccelerate=0";
    assert_eq!(cells(no_steering, &["answer"]), ["not found"]);
    let ran = Project::new().run("heights overbounce 9..9 --set g_gravity=0 --format csv");
    ran.exits(0).prints("9,,\n").complains("not found");
}

#[test]
fn a_step_of_one_unit_is_no_fall() {
    let runner = runner();
    let survey = Survey::new(&runner, Question::Fall, Pace::default()).unwrap();
    let finding = |height| survey.ask(Way::Walk, height).unwrap().finding;
    assert!(matches!(finding(1.0), Finding::NoFall));
    assert!(matches!(finding(2.0), Finding::Works(_)));
}

#[test]
fn the_tick_length_changes_which_heights_work() {
    let project = Project::new();
    let share = |pace| project.run(&format!("heights jumpbug 164..603 {pace}"));
    share("--fps 91").prints("walk: 118 of 440");
    share("--fps 100.5").prints("walk: 130 of 440");
    share("--msec 11").prints("walk: 108 of 440");
}

#[test]
fn a_wider_ground_test_makes_an_impossible_jumpbug_work() {
    let wider = "jumpbug 400 --way walk --set phys_ground_reach=9";
    assert_eq!(cells(wider, &["answer"]), ["yes"]);
    assert_eq!(cells("jumpbug 400 --way walk", &["answer"]), ["impossible"]);
}

#[test]
fn a_saved_case_carries_the_variant_the_cvars_and_the_tick_length() {
    let project = Project::new();
    let questions = [
        "overbounce 100..160 --variant cpm --set g_gravity=600 --msec 11 --case a/fixed.yaml",
        "overbounce 100..160 --fps 250 --case a/free.yaml",
        "jumpbug 300 --set sv_gravity=700.5 --set sv_maxspeed=200 --fps 250 --case a/kz.yaml",
        "fall 700 --case a/fatal.yaml",
    ];
    for question in questions {
        project.run(&format!("heights {question}")).exits(0);
    }
    let fixed = project.read("a/fixed.yaml");
    let rules = "ruleset: cpm\ncvars: { pmove_msec: 11, g_gravity: 600 }";
    assert!(fixed.contains(rules), "{fixed}");
    assert!(project.read("a/kz.yaml").contains("msec: 4"));
    let ran = project.run("conform a");
    ran.exits(0).ends_with("4 passed, 0 failed");
}

#[test]
fn a_mod_changes_the_answer_and_the_saved_case_finds_it_from_its_own_folder() {
    let project = Project::new();
    let script = "fn on_ground_probe() { stage.reach = 9.0; }";
    project.write("mods/reach.rhai", script);
    let ask = "heights jumpbug 400 --way walk --case cases/drop.yaml";
    project.run(ask).exits(1);
    let ran = project.run(&format!("{ask} --mod mods/reach.rhai"));
    ran.exits(0).prints("yes");
    let case = project.read("cases/drop.yaml");
    assert!(case.contains(r#"mods: ["../mods/reach.rhai"]"#), "{case}");
    project.run("conform cases").exits(0);
}

#[test]
fn a_case_is_replaced_only_by_force_and_then_with_its_snapshot() {
    let project = Project::new();
    let save = |rest| project.run(&format!("heights jumpbug --way walk --case my.yaml {rest}"));
    save("400").exits(1).complains("not written");
    assert_eq!(project.list("."), [""; 0]);
    save("300").exits(0);
    save("29").exits(2).complains("--force");
    assert!(project.read("my.yaml").contains("from 300"));
    save("29 --force").exits(0);
    assert!(project.read("my.yaml").contains("from 29"));
    project.run("conform my.yaml").exits(0);
}

#[test]
fn a_plot_replaces_an_earlier_plot_but_no_other_file() {
    let project = Project::new();
    project.write("mine.svg", "<svg/>");
    let plot = |rest| project.run(&format!("heights jumpbug 1..60 --plot {rest}"));
    plot("share.svg").exits(0);
    plot("share.svg --way walk,jump").exits(0);
    assert!(project.read("share.svg").contains("\njump\n"));
    plot("mine.svg").exits(2).complains("--force");
    assert_eq!(project.read("mine.svg"), "<svg/>");
    plot("mine.svg --force").exits(0);
    assert!(project.read("mine.svg").contains("<polyline"));
}

#[test]
fn a_senseless_question_is_refused_with_the_reason() {
    let refusals = [
        ("edgebug -5", "from 0 up"),
        ("ledge 0", "higher than 0"),
        ("jumpbug nan", "a number of units"),
        ("jumpbug", "give a height or a range"),
        ("jumpbug -99999", "height limit of 16384"),
        ("edgebug 9 --way bhop", "a player who runs"),
        ("ledge --way rocket-jump", "Quake 3 only"),
        ("overbounce 9 --rest 1", "below 0.25"),
        ("jumpbug 1..99999999999", "height limit of 16384"),
        ("jumpbug 9..1", "lower height comes first"),
        ("jumpbug 1.5..3", "whole units"),
        ("jumpbug 9 --plot x.svg", "needs a range"),
        ("jumpbug 9 --msec 0", "from 1 to 50 ms"),
        ("jumpbug 9 --fps 0", "above 0"),
        ("jumpbug 9 --variant cpm", "another game"),
        ("jumpbug 9 --set sv_gravty=1", "did you mean `sv_gravity`"),
        ("overbounce 9 --way bhop", "GoldSrc only"),
        ("overbounce 9 --msec 9 --set pmove_msec=8", "given twice"),
    ];
    let project = Project::new();
    for (question, reason) in refusals {
        let ran = project.run(&format!("heights {question}"));
        ran.exits(2).complains(reason);
    }
}
