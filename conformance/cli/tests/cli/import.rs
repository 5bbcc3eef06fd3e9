//! `import`, on demos that the tests write.

#[path = "../../../tests/suite/demos/write.rs"]
mod write;

use self::write::{LONG_JUMP, play};
use crate::maps::{archive, with_entities};
use crate::project::{Project, checkout};

const CPM: &str = r"\mapname\../lab\defrag_vers\19131\df_promode\1";

fn with_cpm_demo() -> Project {
    let run = play(&format!("ruleset: cpm{LONG_JUMP}"));
    let project = Project::new();
    project.write("lab(Nickname).dm_68", write::quake3(&run, CPM, |_| true));
    project
}

#[test]
fn an_imported_demo_passes_as_inexact_and_names_nobody() {
    let project = with_cpm_demo();
    let ran = project.run("import lab(Nickname).dm_68");
    ran.exits(0).prints("lab: cpm, 176 ticks of 8 ms");
    ran.prints("jumps: 1").prints("(100.0%), bit for bit");
    let files = ["lab-demo.yaml", "lab-demo.csv"].map(|name| project.read(name));
    for text in files.iter().chain([&ran.stdout, &ran.stderr]) {
        assert!(!text.contains("Nick"), "{text}");
    }
    let ran = project.run("conform lab-demo.yaml");
    ran.exits(0)
        .prints("not exact")
        .prints("of 176 ticks not compared");
    project
        .run("conform lab-demo.yaml --set cpm_strafe_speed=31")
        .exits(1);
}

#[test]
fn neither_file_is_written_if_one_is_in_the_way() {
    let project = with_cpm_demo();
    project.write("lab-demo.yaml", "mine");
    project
        .run("import lab(Nickname).dm_68")
        .exits(2)
        .complains("--force");
    assert_eq!(project.list(""), ["lab(Nickname).dm_68", "lab-demo.yaml"]);
    assert_eq!(project.read("lab-demo.yaml"), "mine");
    project.run("import lab(Nickname).dm_68 --force").exits(0);
    project.run("conform lab-demo.yaml").exits(0);
}

#[test]
fn a_map_is_found_from_the_case_wherever_it_was_named_from() {
    let shipped = checkout().join("conformance/recordings/maps/kz_lab.bsp");
    let project = Project::new();
    project.write("my maps/kz_lab.bsp", std::fs::read(&shipped).unwrap());
    project.write("my maps/world.yaml", "world: { map: kz_lab.bsp }");
    let world = format!("world: {{ map: {:?} }}", shipped.display().to_string());
    let run = play(&format!("ruleset: goldsrc-kz\n{world}{LONG_JUMP}"));
    project.write("a.dem", write::goldsrc(&run, "kz_lab", |_, _| {}));
    let bytes = std::fs::read(&shipped).unwrap();
    project.write("pack.pk3", archive(&[("maps/kz_lab.bsp", &bytes)]));
    for world in [
        ["--map", "pack.pk3"],
        ["--map", "my maps/kz_lab.bsp"],
        ["--map", "kz_lab"],
        ["--world", "my maps/world.yaml"],
    ] {
        let arguments = [
            &["import", "a.dem", "--force", "--name", "out/a"],
            &world[..],
        ]
        .concat();
        let ran = crate::project::Ran::of(&mut project.command(&arguments), "");
        ran.exits(0).prints("most in a row: 175");
        project.run("conform out/a.yaml").exits(0);
    }
    project
        .run("import a.dem --map q3_lab")
        .exits(2)
        .complains("q3_lab");
}

#[test]
fn a_map_whose_name_only_contains_the_demos_is_another() {
    let run = play(&format!("ruleset: goldsrc-kz{LONG_JUMP}"));
    let project = Project::new();
    project.write("a.dem", write::goldsrc(&run, "lab", |_, _| {}));
    let ran = project.run("import a.dem --map kz_lab");
    ran.complains("played on lab, and --map names another");
}

#[test]
fn a_jump_that_the_demo_does_not_finish_is_marked() {
    let run = play("ruleset: cpm\ninput: [{ ticks: 3 }, { ticks: 20, hold: [jump] }]");
    let project = Project::new();
    project.write("a.dm_68", write::quake3(&run, CPM, |_| true));
    project.run("import a.dm_68").exits(0).prints("cut short");
}

#[test]
fn a_demo_with_nothing_to_compare_asks_for_its_world() {
    let run = play("ruleset: goldsrc-kz\ninput: [{ ticks: 20, hold: [forward] }]");
    let project = Project::new();
    project.write("walk.dem", write::goldsrc(&run, "lab", |_, _| {}));
    let ran = project.run("import walk.dem");
    ran.exits(2).prints("0 of 20 ticks").complains("--map");
    assert_eq!(project.list(""), ["walk.dem"]);
}

#[test]
fn a_replay_has_all_of_a_maps_entities_but_those_that_would_kill_it() {
    let project = with_cpm_demo();
    let all: [&[_]; 2] = [
        &[("classname", "trigger_always"), ("target", "end")],
        &[("classname", "target_kill"), ("targetname", "end")],
    ];
    for (entities, except) in [(&all[..1], ""), (&all[..], "  except: [target_kill]\n")] {
        project.write("lab.bsp", with_entities("q3_lab", entities));
        let import = "import lab(Nickname).dm_68 --map lab.bsp --force";
        project.run(import).exits(0);
        let case = project.read("lab-demo.yaml");
        let wanted = format!("  entities: all\n{except}start:");
        assert!(case.contains(&wanted), "{case}");
    }
}

#[test]
fn the_time_comes_first_and_every_format_has_it() {
    // The timer starts on tick 10, passes a checkpoint on 60 and finishes on 170.
    let extras = |tick| write::Extras {
        timer_bits: match tick {
            ..10 => 0,
            10..60 => 2 + 4,
            60..170 => 2 + 4 + 16,
            _ => 4 + 16 + 8,
        },
        ..write::Extras::default()
    };
    let run = play(&format!("ruleset: cpm{LONG_JUMP}"));
    let project = Project::new();
    project.write("=a.dm_68", write::quake3_with(&run, CPM, |_| true, extras));
    let print = |format| {
        project
            .run(&format!("import =a.dm_68 --force --format {format}"))
            .stdout
    };
    let text = print("text");
    assert!(text.starts_with("lab (cpm): 1.280\n"), "{text}");
    assert!(text.find("jumps: 1").unwrap() < text.find("reproduced").unwrap());

    let csv = print("csv");
    for row in [
        "checkpoint,1,,0.4,0.4,",
        "finish,1,,1.28,0.88,",
        "jump,1,,0.448,,66,",
    ] {
        assert!(csv.lines().any(|line| line.starts_with(row)), "{csv}");
    }
    assert!(!csv.contains('=') && !csv.contains("Nick") && !csv.contains("wrote"));
    let json: serde_json::Value = serde_json::from_str(&print("json")).unwrap();
    assert_eq!(
        (&json["time"], &json["jumps"][0]["tick"]),
        (&1.28.into(), &66.into())
    );
}
