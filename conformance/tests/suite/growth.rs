//! How work and memory grow with the input. Both are counted in allocations, and never timed.

use strafekit_conformance::heights::{Pace, Question, Survey, Way};
use strafekit_conformance::sweep::{Axis, Sweep};
use strafekit_conformance::{Case, Job, Place};

use crate::harness::{RUNNER, assert_says, judge, judge_case};

const BRUSHES: usize = 300;

/// The allocations of some work, which is all done on one thread.
fn allocations(work: impl FnOnce() + Send) -> usize {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    let counted = pool.unwrap().install(|| allocation_counter::measure(work));
    counted.count_total as usize
}

/// A case with a floor of height `$top`, and many brushes far off. Reading or building a brush
/// takes at least one allocation.
fn case_with_rows(rows: &str) -> String {
    let brush = |n| format!(", {{ box: [[{n}, 900, 0], [{n}.5, 901, 1]] }}");
    let brushes: String = (0..BRUSHES).map(brush).collect();
    format!(
        "ruleset: vq3
world: {{ brushes: [{{ box: [[-99, -99, -99], [99, 99, $top]] }}{brushes}] }}
input: [{{ yaw: $yaw }}]
expect: [{{ x: 0 }}]
table: [{rows}]"
    )
}

#[test]
fn a_table_builds_each_of_its_worlds_once() {
    let cost = |rows: usize| {
        let row = |n| format!("{{ yaw: {n}, top: -{} }},", n % 2);
        let case = case_with_rows(&(0..rows).map(row).collect::<String>());
        allocations(|| assert_eq!(judge(&case), "passed"))
    };
    let each_row = (cost(402) - cost(2)) / 400;
    assert!(each_row < BRUSHES, "{each_row}");
}

#[test]
fn a_sweep_builds_each_of_its_worlds_once() {
    let text = case_with_rows("{ yaw: 0, top: 0 }");
    let case = Case::parse(&Place::on_disk("case.yaml"), &text).unwrap();
    let job = &Job::all_of("case", case)[0];
    for other in ["g_speed=1,2", "top=-1,-2", "world.brushes.2.box.2.z=2,3"] {
        let cost = |yaws: &str| {
            let axes: [Axis; 2] = [yaws, other].map(|axis| axis.parse().unwrap());
            allocations(|| {
                let sweep = Sweep::new(&RUNNER, job, 0, &axes).unwrap();
                assert_eq!(sweep.play(&[], &[], || {}).unwrap().len(), sweep.runs());
            })
        };
        let each_run = (cost("yaw=1..301") - cost("yaw=1")) / 600;
        assert!(each_run < BRUSHES, "{other}: {each_run}");
    }
}

#[test]
fn a_sweep_plays_each_point_in_its_own_world_and_keeps_the_grids_order() {
    let text = "ruleset: vq3
world: { brushes: [{ box: [[-99, -99, -99], [99, 99, $top]] }] }
start: { origin: [0, 0, 30] }
input: [{ ticks: 60 }]
table: [{ top: 0 }]";
    let case = Case::parse(&Place::on_disk("case.yaml"), text).unwrap();
    let job = &Job::all_of("case", case)[0];
    let axes = ["start.origin.x=1,2", "top=-8,-16,0", "g_speed=5,6"];
    let axes: [Axis; 3] = axes.map(|axis| axis.parse().unwrap());
    let sweep = Sweep::new(&RUNNER, job, 0, &axes).unwrap();
    let figures = ["x", "min.z"].map(|figure| figure.parse().unwrap());
    let points = sweep.play(&figures, &[], || {}).unwrap();
    let whole = |value: &strafekit_core::Value| value.number().unwrap().floor() as i32;
    let found = points.iter().flat_map(|it| it.figures.iter().map(whole));
    // A player's origin rests 24 units over the floor.
    let rests = |x| [-8, -8, -16, -16, 0, 0].map(|top| [x, top + 24]);
    let wanted = [1, 2].map(rests);
    assert_eq!(Vec::from_iter(found), wanted.as_flattened().as_flattened());
}

#[test]
fn a_ledge_is_built_once_for_all_ways_of_leaving_it() {
    let survey = Survey::new(&RUNNER, Question::Fall, Pace::default()).unwrap();
    let cost = |height| allocations(|| drop(survey.ask(Way::Walk, height).unwrap()));
    cost(41.0);
    let (first, second) = (cost(40.0), cost(40.0));
    // Each of two brushes has its planes, at the least.
    assert!(second + 2 <= first, "{first}, then {second}");
}

/// A case of a player who stands among doors, whose recording has `x` wrong on one tick.
fn among_doors(doors: usize, ticks: usize, wrong_tick: usize) -> Place {
    let door = "{ class: func_door, box: [[900, 900, 0], [901, 901, 1]] },";
    let case = format!(
        "ruleset: vq3\nworld: {{ objects: [{}] }}\nrecording: a.csv",
        door.repeat(doors)
    );
    let row = |tick| {
        format!(
            "{tick},8,0,0,0,0,0,0,none,{},0\n",
            u8::from(tick == wrong_tick)
        )
    };
    let rows: String = (1..=ticks).map(row).collect();
    let recording = format!("tick,msec,forward,right,up,pitch,yaw,attack,select,x,y\n{rows}");
    Place::in_memory([("a.yaml", case), ("a.csv", recording)]).join("a.yaml")
}

#[test]
fn following_a_recording_keeps_neither_its_ticks_nor_the_columns_that_it_lacks() {
    let peak = |ticks| {
        let case = among_doors(255, ticks, 0);
        let judge = || assert_eq!(judge_case(Case::read(&case)), "passed");
        allocation_counter::measure(judge).bytes_max
    };
    let each_tick = peak(4096).saturating_sub(peak(16)) / 4096;
    // A row's text and its command. A tick's whole state would be 4 bytes for each of 765 columns.
    assert!(each_tick < 200, "{each_tick}");
}

#[test]
fn a_late_failure_has_its_own_tick() {
    let verdict = judge_case(Case::read(&among_doors(1, 200, 123)));
    assert_says(&verdict, "tick 123, x: expected 1, got 0");
}
