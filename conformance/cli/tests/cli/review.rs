//! Snapshots: `new case`, `review` and `diff`.

use crate::project::{Project, Ran};

/// Two passing cases, each then changed so that its snapshot no longer fits.
pub fn with_two_changes() -> Project {
    let project = Project::new();
    for name in ["first", "second"] {
        project.run(&format!("new case {name}")).exits(0);
    }
    project
        .run("conform .")
        .exits(0)
        .ends_with("2 passed, 0 failed");
    for case in ["first.yaml", "second.yaml"] {
        project.edit(case, "world:", "cvars: { g_speed: 400 }\nworld:");
    }
    project
}

#[test]
fn a_change_fails_until_its_snapshot_is_accepted() {
    let project = with_two_changes();
    let old = project.read("snapshots/second@vq3.snap");
    let ran = project.run("conform .");
    ran.exits(1)
        .prints("2 snapshots to review: strafekit review .")
        .ends_with("0 passed, 2 failed");
    let proposed = project.read("snapshots/first@vq3.snap.new");

    let ran = project.answer("review .", "a\nwhat?\nr\n");
    ran.exits(0).prints("top speed 320").prints("top speed 400");
    ran.ends_with("1 accepted, 1 rejected, 0 skipped");
    assert_eq!(
        project.list("snapshots"),
        ["first@vq3.snap", "second@vq3.snap"]
    );
    assert_eq!(project.read("snapshots/first@vq3.snap"), proposed);
    assert_eq!(project.read("snapshots/second@vq3.snap"), old);
    project
        .run("conform .")
        .exits(1)
        .prints("FAIL second.yaml")
        .ends_with("1 passed, 1 failed");
}

#[test]
fn scripts_accept_and_reject_without_being_asked() {
    let project = with_two_changes();
    project.run("conform .").exits(1);
    project
        .answer("review .", "s\ns\n")
        .ends_with("0 accepted, 0 rejected, 2 skipped");
    project
        .run("review .")
        .exits(2)
        .complains("--accept or --reject");
    project
        .run("review first.yaml --reject")
        .exits(0)
        .ends_with("0 accepted, 1 rejected, 0 skipped");
    project
        .run("review --accept")
        .exits(0)
        .ends_with("1 accepted, 0 rejected, 0 skipped");
    project.run("conform second.yaml").exits(0);
}

#[test]
fn a_proposal_goes_once_the_change_is_undone() {
    let project = with_two_changes();
    project.run("conform first.yaml").exits(1);
    project.edit("first.yaml", "g_speed: 400", "g_speed: 320");
    project.run("conform first.yaml").exits(0);
    assert_eq!(
        project.list("snapshots"),
        ["first@vq3.snap", "second@vq3.snap"]
    );
}

#[test]
fn nothing_is_proposed_under_ci_or_under_options() {
    let project = with_two_changes();
    Ran::of(project.command(&["conform", "."]).env("CI", "true"), "").exits(1);
    project.run("conform . --set g_knockback=500").exits(0);
    project.run("diff . --set g_gravity=400").exits(0);
    assert_eq!(
        project.list("snapshots"),
        ["first@vq3.snap", "second@vq3.snap"]
    );
}

#[test]
fn a_missing_snapshot_fails_and_a_stray_one_is_reported() {
    let project = Project::new();
    project.run("new case old --variant goldsrc-kz").exits(0);
    std::fs::rename(project.path("old.yaml"), project.path("new.yaml")).unwrap();
    let ran = project.run("conform .");
    ran.exits(1).prints("new@goldsrc-kz.snap is missing");
    ran.complains("no case owns the snapshot")
        .complains("old@goldsrc-kz.snap");
}

#[test]
fn a_snapshot_survives_windows_and_a_newer_one_is_refused() {
    let project = Project::new();
    project.run("new case jump").exits(0);
    let snapshot = "snapshots/jump@vq3.snap";
    let text = project.read(snapshot);
    for mark in ["", "\u{FEFF}"] {
        project.write(snapshot, format!("{mark}{}", text.replace('\n', "\r\n")));
        project.run("conform .").exits(0);
    }
    project.write(
        snapshot,
        text.replace("snapshot format 2", "snapshot format 3"),
    );
    project
        .run("conform .")
        .exits(2)
        .complains("snapshot format 3");
    assert_eq!(project.list("snapshots"), ["jump@vq3.snap"]);
}

#[test]
fn new_case_leaves_a_file_of_that_name_alone() {
    let project = Project::new();
    project.write("mine.yaml", "precious");
    project
        .run("new case mine")
        .exits(2)
        .complains("exists already");
    assert_eq!(project.read("mine.yaml"), "precious");
}

#[test]
fn diff_ranks_the_cases_that_move_with_their_figures() {
    let project = Project::new();
    let ran = project
        .run("diff vq3/movement/stand vq3/movement/jump vq3/movement/fall-far --set g_gravity=400");
    ran.exits(0)
        .prints("apex 48.5 → 97.")
        .ends_with("2 moved, 1 unchanged");
    assert!(
        ran.stdout
            .starts_with("vq3/movement/fall-far: from tick 1 ")
    );
    project
        .run("diff vq3/movement/walk --variant cpm")
        .exits(0)
        .ends_with("1 moved, 0 unchanged");
    project
        .run("diff vq3/movement/walk")
        .exits(2)
        .complains("say what to try");
}

#[test]
fn two_cases_cannot_share_one_snapshot() {
    let project = Project::new();
    project.run("new case twin").exits(0);
    project.write("twin.yml", project.read("twin.yaml"));
    project
        .run("conform .")
        .exits(2)
        .complains("twin.yml: it would share its snapshots with twin.yaml");
}

#[test]
fn runs_at_once_leave_whole_proposals_and_nothing_else() {
    let project = with_two_changes();
    project.run("conform .").exits(1);
    let (files, alone) = (
        project.list("snapshots"),
        project.read("snapshots/first@vq3.snap.new"),
    );
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                project.run("conform .").exits(1);
                assert_eq!(project.read("snapshots/first@vq3.snap.new"), alone);
            });
        }
    });
    assert_eq!(project.list("snapshots"), files);
}

#[test]
fn a_snapshot_saved_by_notepad_passes_without_a_word() {
    let project = Project::new();
    project.run("new case hop").exits(0);
    let page = project.read("snapshots/hop@vq3.snap");
    for saved in [
        format!("\u{FEFF}{page}"),
        page.replace('\n', "\r\n"),
        page.replace('\n', "\r"),
    ] {
        let ran = project
            .write("snapshots/hop@vq3.snap", saved)
            .run("conform .");
        assert_eq!(ran.exits(0).stderr, "");
    }
}
