//! `map`, spawn points and `.pk3` archives.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::project::{Project, checkout};

pub fn shipped(name: &str) -> Vec<u8> {
    std::fs::read(checkout().join(format!("conformance/recordings/maps/{name}.bsp"))).unwrap()
}

/// A shipped map with other entities.
pub fn with_entities(name: &str, entities: &[&[(&str, &str)]]) -> Vec<u8> {
    let block = |keys: &&[(&str, &str)]| {
        let pairs = keys.iter().map(|(key, it)| format!("\"{key}\" \"{it}\"\n"));
        format!("{{\n{}}}\n", String::from_iter(pairs))
    };
    let world = block(&&[("classname", "worldspawn")][..]);
    let text = String::from_iter([world].into_iter().chain(entities.iter().map(block)));
    let mut map = shipped(name);
    // In both formats the first lump is the entity text.
    let at = if map.starts_with(b"IBSP") { 8 } else { 4 };
    let lump = [map.len(), text.len()].map(|it| (it as u32).to_le_bytes());
    map[at..at + 8].copy_from_slice(&lump.concat());
    [map, text.into_bytes()].concat()
}

pub fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An archive of one file, which says that it unpacks to `size` bytes.
fn lying_archive(bytes: &[u8], size: u32) -> Vec<u8> {
    let mut zip = archive(&[("maps/a.bsp", bytes)]);
    let entry = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    for at in [22, entry + 24] {
        zip[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

/// The words of each line that is printed.
fn lines(project: &Project, command: &str) -> String {
    let ran = project.run(command);
    let lines = ran.exits(0).stdout.lines();
    let tidy = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    lines.map(tidy).collect()
}

const SPAWN_POINTS: [&[(&str, &str)]; 2] = [
    &[("classname", "info_player_start"), ("origin", "0 0 500")],
    &[
        ("classname", "info_player_deathmatch"),
        ("origin", "16 32 100"),
        ("angle", "90"),
    ],
];

#[test]
fn a_case_starts_on_a_spawn_point_and_faces_its_way() {
    for (ruleset, map, z) in [("half-life", "kz_lab", 101), ("vq3", "q3_lab", 109)] {
        let project = Project::new();
        project.write("a.bsp", with_entities(map, &SPAWN_POINTS));
        let listed = lines(&project, "map a.bsp");
        assert!(
            listed.contains(&format!("\n2 [16, 32, {z}] 90\n")),
            "{listed}"
        );

        let input = "input: [{ ticks: 1 }, { yaw: 10 }]";
        let head = format!("ruleset: {ruleset}\nworld: {{ map: a.bsp }}");
        project.write("a.yaml", format!("{head}\nstart: {{ spawn: 2 }}\n{input}"));
        let ran = project.run("run a.yaml --format csv");
        let rows: Vec<Vec<_>> = (ran.exits(0).stdout.lines())
            .map(|line| line.split(',').collect())
            .collect();
        let cell = |tick: usize, name| {
            let column = rows[0].iter().position(|&it| it == name).unwrap();
            rows[tick][column].parse::<f32>().unwrap().round() as i32
        };
        assert_eq!(
            ["x", "y", "z", "yaw"].map(|it| cell(1, it)),
            [16, 32, z, 90]
        );
        assert_eq!(cell(2, "yaw"), 10);
    }
}

#[test]
fn a_start_that_cannot_be_had_is_refused_at_its_line() {
    let project = Project::new();
    project.write("a.bsp", with_entities("kz_lab", &SPAWN_POINTS));
    for (world, start, wanted) in [
        (
            "map: a.bsp",
            "spawn: 3",
            "no spawn point 3: the world has 2",
        ),
        ("map: a.bsp", "spawn: 0", "0"),
        ("map: a.bsp", "spawn: 1, origin: [0, 0, 0]", "either"),
        ("brushes: []", "spawn: 1", "the world has no spawn point"),
        ("brushes: []", "long_jump: true", "has no long jump module"),
    ] {
        let keys = format!("world: {{ {world} }}\nstart: {{ {start} }}");
        project.write(
            "a.yaml",
            format!("ruleset: goldsrc-kz\n{keys}\ninput: [{{ ticks: 1 }}]"),
        );
        let ran = project.run("run a.yaml");
        ran.exits(2).complains("a.yaml:3: ").complains(wanted);
    }
}

#[test]
fn the_timer_is_listed_in_the_order_of_a_run() {
    let project = Project::new();
    let relay = |target, origin| {
        [
            ("classname", "target_relay"),
            ("target", target),
            ("origin", origin),
        ]
    };
    let defrag: [&[_]; 5] = [
        &[("classname", "target_stopTimer"), ("targetname", "end")],
        &[("classname", "target_checkpoint"), ("targetname", "lost")],
        &[("classname", "target_startTimer"), ("targetname", "go")],
        &relay("go", "1 2 3"),
        &relay("END", "4 5 6"),
    ];
    project.write("run.bsp", with_entities("q3_lab", &defrag));
    let listed = lines(&project, "map run.bsp");
    let timer = "start target_relay [1, 2, 3]\ncheckpoint nothing\nfinish target_relay [4, 5, 6]\n";
    assert!(listed.contains(timer), "{listed}");

    let button = |target| {
        [
            ("classname", "func_button"),
            ("model", "*1"),
            ("target", target),
        ]
    };
    let kz: [&[_]; 3] = [
        &button("counter_off"),
        &button("door"),
        &button("counter_start"),
    ];
    project.write("kz.bsp", with_entities("kz_lab", &kz));
    let listed = lines(&project, "map kz.bsp");
    let parts = listed
        .lines()
        .filter_map(|it| it.split_once(" func_button ["));
    assert_eq!(Vec::from_iter(parts.map(|it| it.0)), ["start", "finish"]);
}

#[test]
fn ignored_entities_are_counted_and_their_text_stays_text() {
    let project = Project::new();
    let pendulum = [("classname", "func_pendulum"), ("model", "*1")];
    let odd = [("classname", "a\u{1b}[2J\ntimer")];
    let entities: [&[_]; 4] = [&pendulum, &[("classname", "light")], &pendulum, &odd];
    project.write("a.bsp", with_entities("kz_lab", &entities));
    let listed = lines(&project, "map a.bsp");
    let (all, ignored) = listed.split_once("\nignored").unwrap();
    assert!(all.starts_with("a.bsp: GoldSrc, entities: 5\n"), "{all}");
    assert!(
        all.contains("\na\u{FFFD}[2J\u{FFFD}timer 1\nfunc_pendulum 2\nlight 1\n"),
        "{all}"
    );
    assert!(
        ignored.contains("\nfunc_pendulum 2 ") && !ignored.contains("light"),
        "{ignored}"
    );
}

#[test]
fn a_shipped_map_is_named_bare_and_another_file_is_refused() {
    let project = Project::new();
    project.run("map q3_lab").exits(0).prints("Quake 3");
    project
        .write("a.bsp", "VBSP")
        .write("b.bsp", &shipped("kz_lab")[..200]);
    let ran = project.run("map a.bsp");
    ran.exits(2).complains("a.bsp: not a compiled map");
    project.run("map b.bsp").exits(2).complains("b.bsp: ");
    project.run("map c.bsp").exits(2).complains("c.bsp: ");
}

#[test]
fn a_recording_matches_on_a_map_from_an_archive_and_exports_it() {
    let (kz, q3) = (shipped("kz_lab"), shipped("q3_lab"));
    let project = Project::new();
    let one = [("maps/lab.bsp", &*kz), ("__MACOSX/maps/._lab.bsp", b"")];
    project.write("one.pk3", archive(&one));
    project.write(
        "two.PK3",
        archive(&[("maps/q3.bsp", &q3), ("Maps\\Lab.bsp", &kz)]),
    );
    for map in ["one.pk3", "one.pk3/maps/lab.bsp", "two.PK3/maps/lab.bsp"] {
        project.copy_recording("half-life/movement/ladder");
        project.edit("ladder.yaml", "../../maps/kz_lab.bsp", map);
        project.run("conform ladder.yaml").exits(0);
        project
            .run(&format!("map {map}"))
            .exits(0)
            .prints("GoldSrc");
    }
    project.run("export out ladder.yaml").exits(0);
    assert!(std::fs::read(project.path("out/maps/Lab.bsp")).unwrap() == kz);
}

#[test]
fn an_archive_that_does_not_give_one_sound_map_is_refused() {
    let project = Project::new();
    let two = archive(&[("maps/a.bsp", b""), ("maps/b.bsp", b"")]);
    for (bytes, inner, wanted) in [
        (two.clone(), "", "holds 2 maps"),
        (
            two.clone(),
            "/maps/c.bsp",
            "it holds maps/a.bsp, maps/b.bsp",
        ),
        (archive(&[("readme.txt", b"")]), "", "holds no map"),
        (two[..two.len() / 2].to_vec(), "", "not a readable .pk3"),
        (
            lying_archive(b"small", 1 << 30),
            "",
            "file size limit of 64 MB",
        ),
        (lying_archive(&[0; 1 << 16], 100), "", "cannot be unpacked"),
        (lying_archive(b"small", 100), "", "cannot be unpacked"),
    ] {
        project.write("a.pk3", bytes);
        let ran = project.run(&format!("map a.pk3{inner}"));
        ran.exits(2).complains("a.pk3").complains(wanted);
    }
}

#[test]
fn a_class_that_is_excepted_is_not_spawned() {
    let project = Project::new();
    for (except, status) in [("func_wall", 0), ("Func_Ladder", 1), ("func_lader", 2)] {
        project.copy_recording("half-life/movement/ladder");
        project.edit("ladder.yaml", "../../maps/kz_lab.bsp", "kz_lab");
        let entities = format!("all\n  except: [{except}]");
        project.edit("ladder.yaml", "[func_wall, func_ladder]", &entities);
        project.run("conform ladder.yaml").exits(status);
    }
}
