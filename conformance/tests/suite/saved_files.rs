//! Files as people save them give the same result as clean ones, and can still fail.

use std::fs;

use strafekit_conformance::{Case, Failure, Job, Place, Snapshots, Verdict};

use crate::harness::{RUNNER, assert_says, judge, judge_case, recording};

fn original(extension: &str) -> String {
    fs::read_to_string(recording(&format!("vq3/movement/jump.{extension}"))).unwrap()
}

fn with_files<T>(case: &[u8], csv: &[u8], look: impl FnOnce(&Place) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("jump.yaml"), case).unwrap();
    fs::write(folder.path().join("jump.csv"), csv).unwrap();
    look(&Place::on_disk(folder.path().join("jump.yaml")))
}

fn judge_files(case: &[u8], csv: &[u8]) -> String {
    with_files(case, csv, |place| judge_case(Case::read(place)))
}

fn judge_recording(csv: impl AsRef<[u8]>) -> String {
    judge_files(original("yaml").as_bytes(), csv.as_ref())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn each_row(text: &str, change: impl Fn(usize, Vec<&str>) -> String) -> String {
    let rows = text.lines().enumerate();
    rows.map(|(tick, row)| change(tick, row.split(',').collect()) + "\n")
        .collect()
}

/// Changes each cell below the header, given its column's name.
fn each_cell(text: &str, change: fn(&str, &str) -> String) -> String {
    let names: Vec<_> = text.lines().next().unwrap().split(',').collect();
    each_row(text, |tick, cells| {
        let cell = |(name, cell): (&&str, &str)| {
            if tick == 0 {
                cell.to_owned()
            } else {
                change(name, cell)
            }
        };
        names
            .iter()
            .zip(cells)
            .map(cell)
            .collect::<Vec<_>>()
            .join(",")
    })
}

type Saver = fn(&str) -> Vec<u8>;

const ENCODINGS: [Saver; 6] = [
    |text| format!("\u{FEFF}{text}").into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
    |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
    |text| utf16(text, u16::to_le_bytes),
];

const SPREADSHEETS: [Saver; 12] = [
    |text| text.replace(',', "\t").into(),
    |text| text.replace(',', ";").replace('.', ",").into(),
    |text| text.replace(',', " , ").into(),
    |text| each_row(text, |_, cells| format!("\"{}\"", cells.join("\", \""))).into(),
    |text| format!("A jump, logged on Monday\n,,\n\n{text}").into(),
    |text| text.replace('\n', "\n\n,,,\n").into(),
    |text| text.to_uppercase().into(),
    |text| {
        each_row(text, |_, cells| {
            cells.into_iter().rev().collect::<Vec<_>>().join(",")
        })
        .into()
    },
    |text| each_row(text, |_, cells| format!("note,{},", cells.join(","))).into(),
    |text| {
        each_cell(text, |name, cell| match (name, cell) {
            ("on_ground" | "attack", "1") => "TRUE".into(),
            ("on_ground" | "attack", "0") => "False".into(),
            _ => cell.into(),
        })
        .into()
    },
    |text| {
        each_cell(text, |_, cell| {
            cell.parse::<i32>()
                .map_or(cell.into(), |n| format!("{n}.0"))
        })
        .into()
    },
    |text| {
        each_cell(text, |_, cell| {
            cell.parse::<f32>()
                .map_or(cell.into(), |n| format!("{n:E}"))
        })
        .into()
    },
];

#[test]
fn a_recording_reads_the_same_however_it_was_saved() {
    let clean = original("csv");
    let wrong = clean.replacen(",264,", ",265,", 1);
    for (index, save) in ENCODINGS.iter().chain(&SPREADSHEETS).enumerate() {
        assert_eq!(judge_recording(save(&clean)), "passed", "way {index}");
        assert_says(&judge_recording(save(&wrong)), "vz: expected 265, got 264");
    }
}

#[test]
fn a_case_reads_the_same_however_it_was_saved() {
    let (clean, csv) = (original("yaml"), original("csv"));
    for save in ENCODINGS {
        assert_eq!(judge_files(&save(&clean), csv.as_bytes()), "passed");
        assert_says(
            &judge_files(&save(&clean.replace("24.125", "25")), csv.as_bytes()),
            "tick 1, z",
        );
    }
}

#[test]
fn names_take_any_letter_case_and_numbers_any_spelling() {
    let case = "Ruleset: VQ3\ncvars: { G_SPEED: '4e2', pmove_fixed: yes, pmove_msec: 8.0 }\n\
                start: { god: '1', ducked: 0, weapon: Rocket, health: \"1\" }\n\
                input:\n- &run { ticks: '100', hold: [Forward] }\n- { <<: *run, ticks: 5 }\n\
                expect: [{ speed: 400, duration: 105, health: 1 }]";
    assert_eq!(judge(case), "passed");
}

#[test]
fn a_number_is_rounded_to_f32_once() {
    // By way of f64 this would land one step away.
    let case = "ruleset: vq3\nstart: { origin: [7.038531e-26, 0, 24.125] }\ninput: [{}]\n\
                expect: [{ x: '7.038531e-26' }]";
    assert_eq!(judge(case), "passed");
}

#[test]
fn an_ambiguous_recording_is_refused_with_its_cause() {
    let clean = original("csv");
    let without_tick_5 = clean
        .split_inclusive('\n')
        .filter(|row| !row.starts_with("5,"));
    for (text, refusal) in [
        (without_tick_5.collect(), "jump.csv:6: tick 5 is missing"),
        (
            format!("title\n\n{}", clean.replace("\n3,8,", "\n\n3,x,")),
            "jump.csv:7: msec: expected a whole",
        ),
        (
            clean.replacen("on_ground", "on_gruond", 1),
            "jump.csv:1: unknown column `on_gruond`",
        ),
        (clean.replacen(",vz,", ",v_z,", 1), "did you mean `vz`?"),
        (clean.replacen(",z,", ",Z (units),", 1), "did you mean `z`?"),
        (
            each_row(&clean, |tick, cells| {
                cells.join(",") + if tick == 2 { ",\"oops" } else { ",note" }
            }),
            "jump.csv:3: a quote opens on this line",
        ),
        (
            clean.replacen(",vy,", ",vx,", 1),
            "the column `vx` is repeated",
        ),
        (
            clean.replacen(",msec,", ",length,", 1),
            "the input column `msec` is missing",
        ),
        (
            clean.replace("\n3,8,", "\n3,8,0,"),
            "jump.csv:4: this row has 37 cells",
        ),
        (
            clean.replacen("24.125", "NaN", 1),
            "expected a finite number",
        ),
        (
            clean.replace(',', ";").replacen('.', ",", 1),
            "both points and commas",
        ),
        (clean[..clean.len() - 30].to_owned(), "this row has"),
    ] {
        assert_says(&judge_recording(text), refusal);
    }
}

#[test]
fn floats_that_a_spreadsheet_rounded_are_named_as_the_cause() {
    let doubt = |csv: String| {
        with_files(original("yaml").as_bytes(), csv.as_bytes(), |place| {
            let job = &Job::all_of("jump", Case::read(place).unwrap())[0];
            match RUNNER.judge(job, Snapshots::Ignore).verdict {
                Verdict::Failed(failures) => match &failures[0] {
                    Failure::Diverged(divergence) => divergence.doubt.clone(),
                    other => panic!("{other}"),
                },
                other => panic!("{other:?}"),
            }
        })
    };
    let rounded = each_cell(&original("csv"), |_, cell| {
        cell.parse::<f32>()
            .map_or(cell.into(), |n| format!("{n:.2}"))
    });
    assert_says(&doubt(rounded).unwrap(), "2 decimals");
    assert_eq!(doubt(original("csv").replacen("24.125", "24.12", 1)), None);
}

#[test]
fn an_umlaut_that_excel_saved_in_a_notes_column_does_no_harm() {
    let noted = each_row(&original("csv"), |tick, cells| {
        cells.join(",") + if tick == 0 { ",notes" } else { ",h?her" }
    });
    let in_windows_1252 = |text: &str| -> Vec<u8> {
        text.bytes()
            .map(|byte| if byte == b'?' { 0xF6 } else { byte })
            .collect()
    };
    assert_eq!(judge_recording(in_windows_1252(&noted)), "passed");
    let in_a_number = noted.replacen(",264,", ",26?4,", 1);
    assert_says(
        &judge_recording(in_windows_1252(&in_a_number)),
        "jump.csv:5: vz: expected",
    );
}
