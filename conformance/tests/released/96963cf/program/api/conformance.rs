//! The public items of `strafekit_conformance`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use strafekit_conformance::demo::{Agreement, Demo, Feats, Import, Jump, Surroundings};
use strafekit_conformance::heights::{
    Answer, Finding, Landing, Pace, Question, Success, Survey, Way,
};
use strafekit_conformance::sweep::{Axis, Condition, Figure, Point, Sweep};
use strafekit_conformance::{
    Baseline, Benchmark, Case, Chart, Claim, ClaimVerdict, Cluster, Comparison, Diagnosis,
    Difference, Divergence, EmbeddedFiles, Error, Exam, Existing, Export, Failure, Fit, Given, Job,
    Kinship, Mark, Measure, Moment, Options, Outcome, Pending, Place, Plan, Playback, Recording,
    Register, Result, Run, Runner, Scene, Score, Selection, Shift, SnapshotChange, Snapshots, Span,
    Standing, Suite, Suspect, Tally, Tick, Trial, Trick, Verdict, Watched, Written,
};
use strafekit_core::{
    Command, Engine, Entity, Event, Field, Level, Ruleset, Simulation, Start, Typed, Value, Vec3,
    World,
};

const _: [&str; 3] = strafekit_conformance::BUILT_IN;

fn embedded_files_alias(
    it: strafekit_conformance::EmbeddedFiles,
) -> &'static [(&'static str, &'static [u8])] {
    it
}

fn result_alias<T, E>(it: strafekit_conformance::Result<T, E>) -> std::result::Result<T, E> { it }

fn result_default<T>(
    it: strafekit_conformance::Result<T>,
) -> strafekit_conformance::Result<T, Error> {
    it
}

fn built_in(name: &str) -> Option<Arc<dyn Ruleset>> { strafekit_conformance::built_in(name) }

fn clusters<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> Vec<Cluster<'a>> {
    strafekit_conformance::clusters(outcomes)
}

fn events_page() -> String { strafekit_conformance::events_page() }

const _: u32 = strafekit_conformance::heights::NEAREST_REACH;

fn heights_check_height(height: f32) -> Result<()> {
    strafekit_conformance::heights::check_height(height)
}

fn json_report(outcomes: &[Outcome]) -> String { strafekit_conformance::json_report(outcomes) }

fn json_schema() -> String { strafekit_conformance::json_schema() }

fn junit_report(outcomes: &[Outcome]) -> String { strafekit_conformance::junit_report(outcomes) }

const _: usize = strafekit_conformance::limits::BRUSHES;

const _: usize = strafekit_conformance::limits::CELLS;

const _: u64 = strafekit_conformance::limits::DATA_BYTES;

const _: u32 = strafekit_conformance::limits::HEIGHT;

const _: u64 = strafekit_conformance::limits::LINE_BYTES;

const _: usize = strafekit_conformance::limits::NESTING;

const _: usize = strafekit_conformance::limits::OBJECTS;

const _: usize = strafekit_conformance::limits::PLANES;

const _: usize = strafekit_conformance::limits::PLAYERS;

const _: u64 = strafekit_conformance::limits::SCRIPT_BYTES;

const _: usize = strafekit_conformance::limits::SERIES;

const _: usize = strafekit_conformance::limits::SWEEP_RUNS;

const _: u64 = strafekit_conformance::limits::TEXT_BYTES;

const _: usize = strafekit_conformance::limits::TICKS;

const _: usize = strafekit_conformance::limits::VALUES;

fn load_libraries_with(loader: fn(&Path) -> Result<Arc<dyn Ruleset>>) {
    strafekit_conformance::load_libraries_with(loader)
}

fn mistakes_page() -> String { strafekit_conformance::mistakes_page() }

fn on_script_print(printer: fn(&str)) { strafekit_conformance::on_script_print(printer) }

fn rank_causes(outcomes: &mut [Outcome]) -> Vec<(String, usize)> {
    strafekit_conformance::rank_causes(outcomes)
}

fn scorecard(outcomes: &[Outcome]) -> Vec<Score> { strafekit_conformance::scorecard(outcomes) }

fn script_api_page() -> String { strafekit_conformance::script_api_page() }

fn script_definitions() -> String { strafekit_conformance::script_definitions() }

fn to_csv(run: &Run) -> String { strafekit_conformance::to_csv(run) }

fn write_site(folder: &Path, outcomes: &[Outcome], register: &Register) -> Result<()> {
    strafekit_conformance::write_site(folder, outcomes, register)
}

fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    strafekit_conformance::write_whole(path, bytes, existing)
}

fn struct_baseline() {
    implements! {
        Baseline:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn read(place: &Place, may_be_new: bool) -> Result<Baseline> {
        Baseline::read(place, may_be_new)
    }
    fn parse(place: &Place, text: &str) -> Result<Baseline> { Baseline::parse(place, text) }
    fn judge(it: &Baseline, outcomes: &mut [Outcome]) { Baseline::judge(it, outcomes) }
    fn strays(it: &Baseline, outcomes: &[Outcome], folders: Option<&[Place]>) -> Vec<String> {
        Baseline::strays(it, outcomes, folders)
    }
    fn update(it: &mut Baseline, outcomes: &[Outcome], strays: &[String]) -> Result<usize> {
        Baseline::update(it, outcomes, strays)
    }
}

fn struct_benchmark() {
    implements! {
        Benchmark:
            Send + Sync + Unpin
    }
    fn new(trial: Trial, as_written: bool) -> Result<Benchmark> {
        Benchmark::new(trial, as_written)
    }
    fn ticks(it: &Benchmark) -> usize { Benchmark::ticks(it) }
    fn replay(it: &Benchmark) -> Result<Option<String>> { Benchmark::replay(it) }
    fn rollbacks(it: &Benchmark) -> Result<impl FnMut(usize) -> Result<()>> {
        Benchmark::rollbacks(it)
    }
}

fn struct_case() {
    implements! {
        Case:
            Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Case) {
        let _: Place = it.place;
        let _: String = it.title;
        let _: Vec<Written> = it.rulesets;
        let _: Vec<Written> = it.mods;
        let _: Vec<Written> = it.claims;
    }
    fn read(place: &Place) -> Result<Case> { Case::read(place) }
    fn parse(place: &Place, text: &str) -> Result<Case> { Case::parse(place, text) }
    fn is_authored(it: &Case) -> bool { Case::is_authored(it) }
    fn scenes(it: &Case, engine: Engine) -> Result<Vec<Scene>> { Case::scenes(it, engine) }
}

fn struct_chart() {
    implements! {
        Chart:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn new(title: &str, x_label: &str, y_label: &str) -> Chart {
        Chart::new(title, x_label, y_label)
    }
    fn with(
        it: Chart,
        name: &str,
        mark: Mark,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Chart {
        Chart::with(it, name, mark, points)
    }
    fn svg(charts: &[Chart]) -> Result<String> { Chart::svg(charts) }
}

fn struct_claim() {
    implements! {
        Claim:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Claim) {
        let _: String = it.id;
        let _: String = it.article;
        let _: String = it.section;
        let _: String = it.says;
        let _: ClaimVerdict = it.verdict;
        let _: Option<String> = it.engine;
        let _: Option<String> = it.no_case;
    }
    fn misleads(it: &Claim) -> bool { Claim::misleads(it) }
}

fn enum_claim_verdict() {
    implements! {
        ClaimVerdict:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: ClaimVerdict) {
        match it {
            ClaimVerdict::Holds => {}
            ClaimVerdict::Erratum => {}
            ClaimVerdict::Ambiguous => {}
            ClaimVerdict::Unmeasured => {}
            _ => {}
        }
    }
    const ALL: &[ClaimVerdict] = ClaimVerdict::ALL;
    const NAMES: &[&str] = ClaimVerdict::NAMES;
    const fn name(it: ClaimVerdict) -> &'static str { ClaimVerdict::name(it) }
    const fn help(it: ClaimVerdict) -> &'static str { ClaimVerdict::help(it) }
    fn from_name(name: &str) -> Option<ClaimVerdict> { ClaimVerdict::from_name(name) }
}

fn struct_cluster() {
    implements! {
        Cluster<'static>:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields<'a>(it: Cluster<'a>) {
        let _: Kinship<'a> = it.kinship;
        let _: Vec<&'a Outcome> = it.outcomes;
    }
}

fn struct_comparison() {
    implements! {
        Comparison:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Comparison) {
        let _: f32 = it.position;
        let _: f32 = it.velocity;
        let _: bool = it.resync;
    }
    fn follow(
        it: &Comparison,
        recording: &Recording,
        playback: &mut Playback,
    ) -> Result<Option<Divergence>> {
        Comparison::follow(it, recording, playback)
    }
}

fn struct_diagnosis() {
    implements! {
        Diagnosis:
            Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Diagnosis) { let _: Vec<Suspect> = it.suspects; }
    fn likeliest(it: &Diagnosis) -> Option<&Suspect> { Diagnosis::likeliest(it) }
    fn lines(it: &Diagnosis) -> Vec<String> { Diagnosis::lines(it) }
}

fn struct_difference() {
    implements! {
        Difference:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Difference) {
        let _: usize = it.tick;
        let _: Shift = it.first;
        let _: f32 = it.drift;
        let _: Vec<Shift> = it.figures;
    }
    fn between(before: &Run, after: &Run) -> Option<Difference> {
        Difference::between(before, after)
    }
}

fn struct_divergence() {
    implements! {
        Divergence:
            Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Divergence) {
        let _: usize = it.tick;
        let _: String = it.field;
        let _: String = it.expected;
        let _: String = it.actual;
        let _: Vec<String> = it.also;
        let _: Vec<Vec<String>> = it.lead_up;
        let _: Option<Vec<usize>> = it.later_ticks;
        let _: Option<String> = it.doubt;
    }
}

fn struct_error() {
    implements! {
        Error:
            Clone + Debug + Display + Eq + std::error::Error + From<strafekit_core::Error> + From<std::io::Error> + From<strafekit_scripts::Error>
            + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Error) {
        let _: Option<String> = it.file;
        let _: Option<usize> = it.line;
        let _: String = it.message;
    }
    fn new(message: impl Display) -> Error { Error::new(message) }
    fn limit(name: &str, most: impl Display) -> Error { Error::limit(name, most) }
    fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> Error {
        Error::unknown::<S>(what, name, known)
    }
    fn is_unsupported(it: &Error) -> bool { Error::is_unsupported(it) }
    fn in_file(it: Error, file: impl Display) -> Error { Error::in_file(it, file) }
}

fn struct_exam() {
    implements! {
        Exam:
            Send + Sync + Unpin
    }
    fn new(runner: &Runner, jobs: &[Job]) -> Result<Exam> { Exam::new(runner, jobs) }
    fn sit(it: &Exam, port: Arc<dyn Ruleset>) -> impl Iterator<Item = Outcome> {
        Exam::sit(it, port)
    }
}

fn enum_existing() {
    implements! {
        Existing:
            Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn variants(it: Existing) {
        match it {
            Existing::Keep => {}
            Existing::Replace => {}
            Existing::ReplaceOurs => {}
            _ => {}
        }
    }
}

fn struct_export() {
    implements! {
        Export:
            Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn add(it: &mut Export, runner: &Runner, job: &Job) -> Result<()> {
        Export::add(it, runner, job)
    }
    fn write(it: &Export, folder: &Path, existing: Existing) -> Result<usize> {
        Export::write(it, folder, existing)
    }
}

fn enum_failure() {
    implements! {
        Failure:
            Clone + Debug + Display + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn variants(it: Failure) {
        match it {
            Failure::Diverged(a) => {
                let _: Divergence = a;
            }
            Failure::Unmet(a) => {
                let _: Error = a;
            }
            Failure::Snapshot(a) => {
                let _: SnapshotChange = a;
            }
            _ => {}
        }
    }
}

fn enum_fit() {
    implements! {
        Fit:
            Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn variants(it: Fit) {
        match it {
            Fit::SameRuleset => {}
            Fit::SameGame => {}
        }
    }
}

fn enum_given() {
    implements! {
        Given:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Given) {
        match it {
            Given::Start => {}
            Given::NoInput => {}
            Given::NoWorld => {}
            Given::Outside => {}
            Given::Mismatch => {}
            _ => {}
        }
    }
    const ALL: &[Given] = Given::ALL;
    const NAMES: &[&str] = Given::NAMES;
    const fn name(it: Given) -> &'static str { Given::name(it) }
    const fn help(it: Given) -> &'static str { Given::help(it) }
    fn from_name(name: &str) -> Option<Given> { Given::from_name(name) }
}

fn struct_job() {
    implements! {
        Job:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Job) {
        let _: String = it.name;
        let _: Arc<Case> = it.case;
        let _: Written = it.ruleset;
    }
    fn snapshot(it: &Job) -> Place { Job::snapshot(it) }
    fn all_of(name: &str, case: Case) -> Vec<Job> { Job::all_of(name, case) }
}

fn enum_kinship() {
    implements! {
        Kinship<'static>:
            Clone + Copy + Debug + Eq + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send
            + Sync + Unpin + UnwindSafe
    }
    fn variants<'a>(it: Kinship<'a>) {
        match it {
            Kinship::Cause(a) => {
                let _: &'a str = a;
            }
            Kinship::Field(a) => {
                let _: &'a str = a;
            }
            Kinship::Unrelated => {}
            Kinship::NoSnapshot => {}
            _ => {}
        }
    }
}

fn enum_mark() {
    implements! {
        Mark:
            Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn variants(it: Mark) {
        match it {
            Mark::Line => {}
            Mark::Band => {}
            Mark::Dots => {}
            _ => {}
        }
    }
}

fn struct_measure() {
    implements! {
        Measure:
            Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn parse(text: &str) -> Measure { Measure::parse(text) }
    fn take(it: &Measure, run: &Run, span: &Span) -> Result<Value> { Measure::take(it, run, span) }
}

fn struct_moment() {
    implements! {
        Moment:
            Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn parse(text: &str) -> Result<Moment> { Moment::parse(text) }
}

fn struct_options() {
    implements! {
        Options:
            Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Options) {
        let _: Option<String> = it.variant;
        let _: Option<String> = it.adapter;
        let _: Option<Duration> = it.timeout;
        let _: Vec<String> = it.mods;
        let _: Vec<(String, String)> = it.sets;
        let _: bool = it.charts;
        let _: Comparison = it.comparison;
    }
    fn change_nothing(it: &Options) -> bool { Options::change_nothing(it) }
}

fn struct_outcome() {
    implements! {
        Outcome:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    implements!(Tally: FromIterator<&'static Outcome>);
    fn public_fields(it: Outcome) {
        let _: String = it.name;
        let _: String = it.ruleset;
        let _: String = it.title;
        let _: Vec<String> = it.claims;
        let _: Verdict = it.verdict;
        let _: Vec<String> = it.looseness;
        let _: Vec<Chart> = it.charts;
        let _: Option<Diagnosis> = it.diagnosis;
        let _: Option<Standing> = it.standing;
    }
    fn of(job: &Job, verdict: Verdict) -> Outcome { Outcome::of(job, verdict) }
    fn unreadable(name: &str, error: Error) -> Outcome { Outcome::unreadable(name, error) }
}

fn struct_pending() {
    implements! {
        Pending:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Pending) { let _: SnapshotChange = it.change; }
    fn of(job: &Job) -> Result<Option<Pending>> { Pending::of(job) }
    fn accept(it: Pending) -> Result<()> { Pending::accept(it) }
    fn reject(it: Pending) -> Result<()> { Pending::reject(it) }
}

fn struct_place() {
    implements! {
        Place:
            Clone + Debug + Display + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn on_disk(path: impl Into<PathBuf>) -> Place { Place::on_disk(path) }
    fn typed(path: &str) -> Place { Place::typed(path) }
    fn embedded(files: EmbeddedFiles) -> Place { Place::embedded(files) }
    fn disk_path(it: &Place) -> Option<&Path> { Place::disk_path(it) }
    fn join(it: &Place, relative: &str) -> Place { Place::join(it, relative) }
    fn folder(it: &Place) -> Place { Place::folder(it) }
    fn exists(it: &Place) -> bool { Place::exists(it) }
    fn bytes(it: &Place, most_bytes: u64) -> Result<Cow<'static, [u8]>> {
        Place::bytes(it, most_bytes)
    }
    fn text(it: &Place, most_bytes: u64) -> Result<Cow<'static, str>> {
        Place::text(it, most_bytes)
    }
}

fn enum_plan() {
    implements! {
        Plan:
            Send + Sync + Unpin
    }
    fn variants(it: Plan) {
        match it {
            Plan::Ready(a) => {
                let _: Vec<Trial> = a;
            }
            Plan::Skipped(a) => {
                let _: String = a;
            }
        }
    }
}

fn struct_playback() {
    implements! {
        Playback:
            Send + Unpin
    }
    fn public_fields(it: Playback) { let _: Run = it.run; }
    fn new(
        engine: Engine,
        simulation: Box<dyn Simulation>,
        world: Box<dyn World + Send>,
    ) -> Playback {
        Playback::new(engine, simulation, world)
    }
    fn step(it: &mut Playback, command: Command) -> Result<()> { Playback::step(it, command) }
    fn overwrite(it: &mut Playback, column: usize, value: Value) -> Result<()> {
        Playback::overwrite(it, column, value)
    }
}

fn struct_recording() {
    implements! {
        Recording:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Recording) {
        let _: Vec<Command> = it.commands;
        let _: Vec<usize> = it.columns;
        let _: Vec<String> = it.ignored;
    }
    fn given(it: &Recording, tick: usize) -> Option<Given> { Recording::given(it, tick) }
    fn read(place: &Place, engine: Engine, columns: &[Field]) -> Result<Recording> {
        Recording::read(place, engine, columns)
    }
    fn parse(text: &str, engine: Engine, columns: &[Field]) -> Result<Recording> {
        Recording::parse(text, engine, columns)
    }
    fn state(it: &Recording, tick: usize) -> impl Iterator<Item = (usize, Value)> {
        Recording::state(it, tick)
    }
}

fn struct_register() {
    implements! {
        Register:
            Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Register) { let _: Vec<Claim> = it.claims; }
    fn read(suite: &Suite) -> Result<Register> { Register::read(suite) }
    fn get<'it>(it: &'it Register, id: &str) -> Option<&'it Claim> { Register::get(it, id) }
    fn errata_page(it: &Register) -> String { Register::errata_page(it) }
}

fn struct_run() {
    implements! {
        Run:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Run) {
        let _: Engine = it.engine;
        let _: Vec<Field> = it.columns;
        let _: Vec<String> = it.custom_events;
        let _: Vec<Value> = it.start;
        let _: Vec<Tick> = it.ticks;
        let _: Option<Error> = it.unfinished;
    }
    fn column(it: &Run, name: &str) -> Result<usize> { Run::column(it, name) }
    fn state(it: &Run, tick: usize) -> &[Value] { Run::state(it, tick) }
    fn value(it: &Run, tick: usize, name: &str) -> Value { Run::value(it, tick, name) }
    fn origin(it: &Run, tick: usize) -> Vec3 { Run::origin(it, tick) }
    fn velocity(it: &Run, tick: usize) -> Vec3 { Run::velocity(it, tick) }
    fn speed(it: &Run, tick: usize) -> f32 { Run::speed(it, tick) }
    fn on_ground(it: &Run, tick: usize) -> bool { Run::on_ground(it, tick) }
}

fn struct_runner() {
    implements! {
        Runner:
            Send + Sync + Unpin
    }
    fn judge(it: &Runner, job: &Job, snapshots: Snapshots) -> Outcome {
        Runner::judge(it, job, snapshots)
    }
    fn new(suite: Suite, options: Options) -> Result<Runner> { Runner::new(suite, options) }
    fn options(it: &Runner) -> &Options { Runner::options(it) }
    fn suite(it: &Runner) -> &Suite { Runner::suite(it) }
    fn ruleset(it: &Runner, name: &str) -> Result<Arc<dyn Ruleset>> { Runner::ruleset(it, name) }
    fn plan(it: &Runner, job: &Job, fit: Fit) -> Result<Plan> { Runner::plan(it, job, fit) }
    fn check_sets(it: &Runner, jobs: &[Job], fit: Fit) -> Result<()> {
        Runner::check_sets(it, jobs, fit)
    }
}

fn struct_scene() {
    implements! {
        Scene:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Scene) {
        let _: Option<String> = it.row;
        let _: Vec<(Written, Written)> = it.cvars;
        let _: Start = it.start;
    }
}

fn struct_score() {
    implements! {
        Score:
            Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Score) {
        let _: String = it.ruleset;
        let _: String = it.topic;
        let _: Tally = it.tally;
    }
}

fn struct_selection() {
    implements! {
        Selection:
            Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Selection) {
        let _: Vec<Job> = it.jobs;
        let _: Vec<(String, Error)> = it.unreadable;
        let _: Vec<Place> = it.whole_folders;
    }
    fn stray_snapshots(it: &Selection) -> Result<Vec<Place>> { Selection::stray_snapshots(it) }
}

fn struct_shift() {
    implements! {
        Shift:
            Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Shift) {
        let _: String = it.name;
        let _: String = it.before;
        let _: String = it.after;
    }
}

fn struct_snapshot_change() {
    implements! {
        SnapshotChange:
            Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: SnapshotChange) {
        let _: String = it.file;
        let _: Option<String> = it.old;
        let _: String = it.new;
        let _: bool = it.proposed;
    }
    fn diff(it: &SnapshotChange) -> Vec<(char, String)> { SnapshotChange::diff(it) }
}

fn enum_snapshots() {
    implements! {
        Snapshots:
            Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn variants(it: Snapshots) {
        match it {
            Snapshots::Ignore => {}
            Snapshots::Check => {}
            Snapshots::Propose => {}
            Snapshots::Create => {}
            _ => {}
        }
    }
}

fn enum_span() {
    implements! {
        Span:
            Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn variants(it: Span) {
        match it {
            Span::Whole => {}
            Span::At(a) => {
                let _: Moment = a;
            }
            Span::Between(a, b) => {
                let _: Option<Moment> = a;
                let _: Option<Moment> = b;
            }
            _ => {}
        }
    }
}

fn enum_standing() {
    implements! {
        Standing:
            Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn variants(it: Standing) {
        match it {
            Standing::KnownFailure => {}
            Standing::NewFailure => {}
            Standing::NewPass => {}
            _ => {}
        }
    }
}

fn struct_suite() {
    implements! {
        Suite:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn in_folder(folder: impl AsRef<Path>) -> Suite { Suite::in_folder(folder) }
    fn embedded(files: EmbeddedFiles) -> Suite { Suite::embedded(files) }
    fn root(it: &Suite) -> &Place { Suite::root(it) }
    fn map(it: &Suite, name: &str) -> Option<Place> { Suite::map(it, name) }
    fn select(it: &Suite, arguments: &[String]) -> Result<Selection> {
        Suite::select(it, arguments)
    }
}

fn struct_suspect() {
    implements! {
        Suspect:
            Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn public_fields(it: Suspect) {
        let _: String = it.mistake;
        let _: String = it.cause;
        let _: String = it.rule;
        let _: Vec<String> = it.claims;
        let _: usize = it.ticks;
    }
}

fn struct_tally() {
    implements! {
        Tally:
            Clone + Copy + Debug + Default + Display + Eq + FromIterator<&'static Outcome>
            + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + serde::ser::Serialize
    }
    fn public_fields(it: Tally) {
        let _: usize = it.passed;
        let _: usize = it.failed;
        let _: usize = it.skipped;
    }
}

fn struct_tick() {
    implements! {
        Tick:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Tick) {
        let _: Command = it.command;
        let _: Vec<Value> = it.state;
        let _: Vec<Event> = it.events;
        let _: Vec<Trick> = it.tricks;
    }
    fn describe(it: &Tick) -> String { Tick::describe(it) }
}

fn struct_trial() {
    implements! {
        Trial:
            Clone + Send + Sync + Unpin
    }
    fn public_fields(it: Trial) {
        let _: Scene = it.scene;
        let _: Arc<dyn Ruleset> = it.ruleset;
        let _: Level = it.level;
        let _: Vec<Entity> = it.entities;
        let _: Vec<(String, Value)> = it.cvars;
    }
    fn charts(it: &Trial, run: &Run, ruleset: &str) -> Result<Vec<Chart>> {
        Trial::charts(it, run, ruleset)
    }
    fn engine(it: &Trial) -> Engine { Trial::engine(it) }
    fn cvar(it: &Trial, name: &str) -> Option<Value> { Trial::cvar(it, name) }
    fn start(it: &Trial) -> Result<(Box<dyn Simulation>, Box<dyn World + Send>)> {
        Trial::start(it)
    }
    fn begin(it: &Trial) -> Result<Playback> { Trial::begin(it) }
    fn run(it: &Trial) -> Result<Run> { Trial::run(it) }
    fn commands(it: &Trial) -> Result<Vec<Command>> { Trial::commands(it) }
}

fn enum_trick() {
    implements! {
        Trick:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Trick) {
        match it {
            Trick::Type1Landing => {}
            Trick::Type2Landing => {}
            Trick::Type3Landing => {}
            Trick::Type4Landing => {}
            Trick::Bounce => {}
            Trick::EdgeBug => {}
            Trick::JumpBug => {}
            Trick::DuckBug => {}
            Trick::SlideBug => {}
            Trick::JunctionBraking => {}
            Trick::WallBug => {}
            Trick::Overbounce => {}
            Trick::CeilingBug => {}
            Trick::Groundboost => {}
            Trick::DoubleJump => {}
            _ => {}
        }
    }
    const ALL: &[Trick] = Trick::ALL;
    const NAMES: &[&str] = Trick::NAMES;
    const fn name(it: Trick) -> &'static str { Trick::name(it) }
    const fn help(it: Trick) -> &'static str { Trick::help(it) }
    fn from_name(name: &str) -> Option<Trick> { Trick::from_name(name) }
}

fn enum_verdict() {
    implements! {
        Verdict:
            Clone + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
            + for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize
    }
    fn variants(it: Verdict) {
        match it {
            Verdict::Passed => {}
            Verdict::Failed(a) => {
                let _: Vec<Failure> = a;
            }
            Verdict::Skipped(a) => {
                let _: String = a;
            }
            Verdict::Broken(a) => {
                let _: Error = a;
            }
            _ => {}
        }
    }
    fn word(it: &Verdict) -> &'static str { Verdict::word(it) }
    fn reasons(it: &Verdict) -> Vec<String> { Verdict::reasons(it) }
}

fn struct_watched() {
    implements! {
        Watched:
            Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn during<T>(work: impl FnOnce() -> T) -> (T, Watched) { Watched::during::<T>(work) }
    fn changed(it: &Watched) -> Option<&Path> { Watched::changed(it) }
}

fn struct_written() {
    implements! {
        Written:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Written) { let _: String = it.text; }
    fn blame(it: &Written, error: impl Into<Error>) -> Error { Written::blame(it, error) }
}

fn struct_demo_agreement() {
    implements! {
        Agreement:
            Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Agreement) {
        let _: usize = it.ticks;
        let _: usize = it.tried;
        let _: usize = it.reproduced;
        let _: usize = it.inferred;
        let _: usize = it.flight;
        let _: usize = it.flight_reproduced;
        let _: Range<usize> = it.longest;
        let _: Option<usize> = it.first_mismatch;
        let _: Vec<(Given, usize)> = it.given;
    }
}

fn struct_demo_demo() {
    implements! {
        Demo:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Demo) {
        let _: Engine = it.engine;
        let _: &'static str = it.ruleset;
        let _: String = it.map;
        let _: Vec<(&'static str, Value)> = it.cvars;
        let _: i32 = it.tick_ms;
        let _: Vec<String> = it.warnings;
    }
    fn import(it: &Demo, suite: &Suite, world: &Surroundings, name: &Path) -> Result<Import> {
        Demo::import(it, suite, world, name)
    }
    fn read(bytes: &[u8]) -> Result<Demo> { Demo::read(bytes) }
    fn ticks(it: &Demo) -> usize { Demo::ticks(it) }
    fn seconds(it: &Demo) -> f32 { Demo::seconds(it) }
}

fn struct_demo_feats() {
    implements! {
        Feats:
            Clone + Debug + Default + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Feats) {
        let _: Vec<Jump> = it.jumps;
        let _: f32 = it.top_speed;
        let _: f32 = it.mean_speed;
        let _: BTreeMap<&'static str, BTreeSet<usize>> = it.tricks;
    }
}

fn struct_demo_import() {
    implements! {
        Import:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Import) {
        let _: PathBuf = it.case_path;
        let _: PathBuf = it.recording_path;
        let _: Comparison = it.comparison;
        let _: Agreement = it.agreement;
        let _: Feats = it.feats;
    }
    fn save(it: &Import, existing: Existing) -> Result<()> { Import::save(it, existing) }
}

fn struct_demo_jump() {
    implements! {
        Jump:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Jump) {
        let _: usize = it.tick;
        let _: f32 = it.takeoff_speed;
        let _: f32 = it.top_speed;
        let _: f32 = it.distance;
        let _: f32 = it.height;
        let _: usize = it.ticks;
    }
}

fn enum_demo_surroundings() {
    implements! {
        Surroundings:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn variants(it: Surroundings) {
        match it {
            Surroundings::Unknown => {}
            Surroundings::Map(a) => {
                let _: Place = a;
            }
            Surroundings::Case(a) => {
                let _: Place = a;
            }
            _ => {}
        }
    }
}

fn struct_heights_answer() {
    implements! {
        Answer:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Answer) {
        let _: Way = it.way;
        let _: f32 = it.height;
        let _: Finding = it.finding;
        let _: Option<Landing> = it.landing;
        let _: Option<i32> = it.ducked_damage;
    }
    fn success(it: &Answer) -> Option<&Success> { Answer::success(it) }
}

fn enum_heights_finding() {
    implements! {
        Finding:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn variants(it: Finding) {
        match it {
            Finding::Works(a) => {
                let _: Success = a;
            }
            Finding::Impossible => {}
            Finding::NoFall => {}
            Finding::NotFound(a) => {
                let _: &'static str = a;
            }
            _ => {}
        }
    }
}

fn struct_heights_landing() {
    implements! {
        Landing:
            Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn public_fields(it: Landing) {
        let _: u32 = it.tick;
        let _: Option<u8> = it.kind;
        let _: f32 = it.speed;
        let _: i32 = it.damage;
    }
}

fn struct_heights_pace() {
    implements! {
        Pace:
            Clone + Copy + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Pace) {
        let _: Option<u32> = it.msec;
        let _: u32 = it.late_ticks;
    }
}

fn enum_heights_question() {
    implements! {
        Question:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Question) {
        match it {
            Question::JumpBug => {}
            Question::Fall => {}
            Question::Overbounce => {}
            _ => {}
        }
    }
    const ALL: &[Question] = Question::ALL;
    const NAMES: &[&str] = Question::NAMES;
    const fn name(it: Question) -> &'static str { Question::name(it) }
    const fn help(it: Question) -> &'static str { Question::help(it) }
    fn from_name(name: &str) -> Option<Question> { Question::from_name(name) }
    fn ways(it: Question) -> &'static [Way] { Question::ways(it) }
}

fn struct_heights_success() {
    implements! {
        Success:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Success) {
        let _: Trick = it.trick;
        let _: u32 = it.tick;
    }
}

fn struct_heights_survey() {
    implements! {
        Survey<'static>:
            Send + Sync + Unpin
    }
    fn chart(it: &Survey<'_>, ways: &[Vec<Answer>]) -> Chart { <Survey<'_>>::chart(it, ways) }
    fn save(it: &Survey<'_>, answer: &Answer, path: &Path, existing: Existing) -> Result<Place> {
        <Survey<'_>>::save(it, answer, path, existing)
    }
    fn new<'a>(runner: &'a Runner, question: Question, pace: Pace) -> Result<Survey<'a>> {
        <Survey<'a>>::new(runner, question, pace)
    }
    fn ruleset<'a, 'it>(it: &'it Survey<'a>) -> &'it str { <Survey<'a>>::ruleset(it) }
    fn msec<'a>(it: &Survey<'a>) -> i32 { <Survey<'a>>::msec(it) }
    fn ask<'a>(it: &Survey<'a>, way: Way, height: f32) -> Result<Answer> {
        <Survey<'a>>::ask(it, way, height)
    }
    fn nearest<'a>(it: &Survey<'a>, answer: &Answer) -> Result<[Option<f32>; 2]> {
        <Survey<'a>>::nearest(it, answer)
    }
    fn window<'a>(it: &Survey<'a>, answer: &Answer) -> Result<Option<RangeInclusive<f32>>> {
        <Survey<'a>>::window(it, answer)
    }
}

fn enum_heights_way() {
    implements! {
        Way:
            Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq
            + PartialOrd + RefUnwindSafe + Send + Sync + Typed + Unpin + UnwindSafe
    }
    fn variants(it: Way) {
        match it {
            Way::Walk => {}
            Way::Jump => {}
            Way::DuckedJump => {}
            Way::DoubleDuck => {}
            Way::CountJump => {}
            Way::DuckedCountJump => {}
            Way::Bhop => {}
            Way::Bhop2 => {}
            Way::Bhop3 => {}
            Way::StandUpBhop => {}
            Way::StandUpBhop2 => {}
            Way::StandUpBhop3 => {}
            Way::DuckBhop => {}
            Way::DuckBhop2 => {}
            Way::DuckBhop3 => {}
            _ => {}
        }
    }
    const ALL: &[Way] = Way::ALL;
    const NAMES: &[&str] = Way::NAMES;
    const fn name(it: Way) -> &'static str { Way::name(it) }
    const fn help(it: Way) -> &'static str { Way::help(it) }
    fn from_name(name: &str) -> Option<Way> { Way::from_name(name) }
}

fn struct_sweep_axis() {
    implements! {
        Axis:
            Clone + Debug + Eq + FromStr<Err = Error> + PartialEq + RefUnwindSafe + Send
            + Sync + Unpin + UnwindSafe
    }
    fn name(it: &Axis) -> &str { Axis::name(it) }
    fn values(it: &Axis) -> &[String] { Axis::values(it) }
}

fn struct_sweep_condition() {
    implements! {
        Condition:
            Clone + Debug + FromStr<Err = Error> + PartialEq + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn figure(it: &Condition) -> &Figure { Condition::figure(it) }
}

fn struct_sweep_figure() {
    implements! {
        Figure:
            Clone + Debug + Display + Eq + FromStr<Err = Error> + PartialEq + RefUnwindSafe
            + Send + Sync + Unpin + UnwindSafe
    }
    fn is_axis(it: &Figure, axis: &Axis) -> bool { Figure::is_axis(it, axis) }
}

fn struct_sweep_point() {
    implements! {
        Point:
            Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Point) {
        let _: Vec<Value> = it.figures;
        let _: bool = it.unfinished;
    }
}

fn struct_sweep_sweep() {
    implements! {
        Sweep<'static>:
            Send + Sync + Unpin
    }
    fn charts(it: &Sweep<'_>, figures: &[Figure], points: &[Point]) -> Result<Vec<Chart>> {
        <Sweep<'_>>::charts(it, figures, points)
    }
    fn new<'a>(
        runner: &'a Runner,
        job: &'a Job,
        row: usize,
        axes: &'a [Axis],
    ) -> Result<Sweep<'a>> {
        <Sweep<'a>>::new(runner, job, row, axes)
    }
    fn runs<'a>(it: &Sweep<'a>) -> usize { <Sweep<'a>>::runs(it) }
    fn values<'a>(it: &Sweep<'a>, point: &Point) -> Vec<&'a str> { <Sweep<'a>>::values(it, point) }
    fn play<'a>(
        it: &Sweep<'a>,
        figures: &[Figure],
        conditions: &[Condition],
        progress: impl Fn() + Sync,
    ) -> Result<Vec<Point>> {
        <Sweep<'a>>::play(it, figures, conditions, progress)
    }
    fn label<'a>(it: &Sweep<'a>, values: &[&str]) -> String { <Sweep<'a>>::label(it, values) }
}
