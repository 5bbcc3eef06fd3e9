//! A snapshot misses no change, and a review accepts nothing unseen.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::project::{Project, checkout};
use crate::review::with_two_changes;

/// Writes a case, accepts its first snapshot, and returns that.
fn accepted(project: &Project, case: &str) -> String {
    project.write("case.yaml", case).run("conform .").exits(1);
    project.run("review --accept").exits(0);
    project.run("conform .").exits(0);
    project.read(&format!("snapshots/{}", project.list("snapshots")[0]))
}

#[test]
fn a_mods_variable_is_covered_and_shown() {
    let project = Project::new();
    project.write("count.rhai", "variable(\"hops\", 0, \"Jumps.\");\nvariable(\"idle\", 0, \"Never changed.\");\nfn on_jump() { player.hops += 1; }");
    let page = accepted(
        &project,
        "ruleset: vq3\nmods: count.rhai\ninput: [{}, { hold: jump }]\nexpect: [{ x: 0 }]",
    );
    assert!(
        page.contains("hops 0, then 1 at 2\n") && !page.contains("idle"),
        "{page}"
    );
    project
        .edit("count.rhai", "+= 1", "+= 2")
        .run("conform .")
        .exits(1)
        .prints("hops 0, then 2 at 2");
}

#[test]
fn every_target_is_covered_and_shown() {
    let project = Project::new();
    let page = accepted(
        &project,
        "ruleset: vq3\nstart: { targets: [{ origin: [200, 0, 24.125] }, { origin: [400, 0, 24.125] }] }\n\
         input: [{}]\nexpect: [{ x: 0 }]",
    );
    assert!(page.contains("target 2 at (400 0 24.125)"), "{page}");
    // This is too little to show in three decimals.
    project
        .edit("case.yaml", "[400,", "[400.0001,")
        .run("conform .")
        .exits(1)
        .prints("hash");
}

#[test]
fn a_format_1_snapshot_passes_untouched_until_it_is_upgraded() {
    let (project, stored) = (
        Project::new(),
        checkout().join("conformance/tests/released/96963cf/files/authored"),
    );
    let snapshot = "snapshots/edge-bug@goldsrc-kz.snap";
    for name in ["edge-bug.yaml", snapshot] {
        project.write(name, std::fs::read(stored.join(name)).unwrap());
    }
    let old = project.read(snapshot);
    assert_eq!(project.run("conform .").exits(0).stderr, "");
    assert_eq!(
        (project.read(snapshot), project.list("snapshots").len()),
        (old.clone(), 1)
    );

    project
        .write(snapshot, old.replace("hash ", "hash 0"))
        .run("review --upgrade .")
        .exits(1)
        .ends_with("0 snapshots upgraded");
    project
        .write(snapshot, &old)
        .run("review --upgrade .")
        .exits(0)
        .ends_with("1 snapshot upgraded");
    assert!(project.read(snapshot).ends_with("snapshot format 2\n"));
    project.run("conform .").exits(0);
}

#[test]
fn review_takes_y_and_n_has_help_and_accepts_all() {
    let project = with_two_changes();
    project.run("conform .").exits(1);
    let ran = project.answer("review .", "?\nn\nq\n");
    ran.complains("a, y  accept")
        .ends_with("0 accepted, 1 rejected, 1 skipped");
    project
        .answer("review .", "y\n")
        .ends_with("1 accepted, 0 rejected, 0 skipped");

    let project = with_two_changes();
    project.run("conform .").exits(1);
    project
        .answer("review .", "all\n")
        .exits(0)
        .ends_with("2 accepted, 0 rejected, 0 skipped");
}

#[test]
fn review_accepts_only_the_page_that_it_showed() {
    let project = with_two_changes();
    project.run("conform first.yaml").exits(1);
    let old = project.read("snapshots/first@vq3.snap");
    let mut review = project.command(&["review", "first.yaml"]);
    let mut review = review
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut shown = BufReader::new(review.stdout.take().unwrap()).lines();
    assert!(shown.any(|line| line.unwrap().contains("top speed 400")));

    project
        .edit("first.yaml", "g_speed: 400", "g_speed: 500")
        .run("conform first.yaml")
        .exits(1);
    review.stdin.take().unwrap().write_all(b"a\n").unwrap();
    assert_eq!(review.wait().unwrap().code(), Some(2));
    assert_eq!(project.read("snapshots/first@vq3.snap"), old);
    assert!(
        project
            .read("snapshots/first@vq3.snap.new")
            .contains("top speed 500")
    );
}

#[test]
fn review_says_what_else_fails_and_when_a_proposal_is_stale() {
    let project = with_two_changes();
    project.edit("first.yaml", "g_speed: 400", "g_gravity: 400");
    project
        .copy_recording("vq3/movement/jump")
        .edit("jump.csv", ",264,", ",265,");
    project.run("conform .").exits(1);
    project.edit("second.yaml", "g_speed: 400", "g_speed: 500");
    project
        .answer("review .", "s\ns\n")
        .prints("an expectation fails too: first.yaml:")
        .prints("vq3 fails 1 recording too, such as jump.yaml")
        .prints("the case no longer gives this page");
}

#[cfg(unix)]
#[test]
fn a_link_in_place_of_a_proposal_is_not_written_through() {
    let project = with_two_changes();
    project.write("precious", "mine");
    std::os::unix::fs::symlink("../precious", project.path("snapshots/first@vq3.snap.new"))
        .unwrap();
    project.run("conform first.yaml").exits(1);
    assert_eq!(project.read("precious"), "mine");
}

#[test]
fn a_targets_variable_and_a_second_projectile_are_covered() {
    let project = Project::new();
    project.write(
        "count.rhai",
        "variable(\"hurt\", 0, \"Hits taken.\");\nfn on_knockback() { if !stage.own { player.hurt += 1; } }",
    );
    accepted(
        &project,
        "ruleset: vq3\nmods: count.rhai\nstart: { weapon: plasma, targets: [{ origin: [200, 0, 24.125] }] }\n\
         input: [{ hold: attack }, { ticks: 20 }]\nexpect: [{ happens: t1_knockback, hurt: 0 }]",
    );
    project
        .edit("count.rhai", "+= 1", "+= 2")
        .run("conform .")
        .exits(1);

    let project = Project::new();
    project.write("slow.rhai", "variable(\"shots\", 0, \"Fired.\");\nfn on_launch() { player.shots += 1; if player.shots == 2 { stage.launch_speed *= 1.0; } }");
    accepted(
        &project,
        "ruleset: vq3\nmods: slow.rhai\nstart: { weapon: plasma }\ninput: [{ hold: attack, ticks: 20 }]\nexpect: [{ projectiles: 2 }]",
    );
    project
        .edit("slow.rhai", "*= 1.0", "*= 0.5")
        .run("conform .")
        .exits(1);
}

#[test]
fn a_wall_that_is_switched_off_is_covered() {
    let project = Project::new();
    accepted(
        &project,
        "ruleset: goldsrc-kz\ninput: [{ ticks: 3 }]\nexpect: [{ x: 0 }]\nworld:\n  objects:\n\
         \x20 - { class: trigger_once, box: [[-8, -8, 0], [8, 8, 72]], target: one }\n\
         \x20 - { class: func_wall_toggle, box: [[500, 0, 0], [508, 8, 8]], targetname: one }\n\
         \x20 - { class: func_wall_toggle, box: [[600, 0, 0], [608, 8, 8]], targetname: two }",
    );
    project
        .edit("case.yaml", "target: one", "target: two")
        .run("conform .")
        .exits(1);
}
