//! `map`: what is in this map, and how much of it plays as in the game?

use clap::Args;
use strafekit_conformance::{ClassSummary, MapSummary, Result, TimerPart};
use strafekit_core::Vec3;

use crate::options::typed_map;
use crate::output::{Output, STRONG};
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ map kz_lab                      A shipped map
  $ map maps/kz_longjumps2.bsp
  $ map pack.pk3                    The one map in an archive
  $ map pack.pk3/maps/run.bsp       One of several")]
pub struct Map {
    /// A compiled map of either engine, a .pk3 archive, or a shipped map's name
    #[arg(value_name = "FILE")]
    map: String,
}

impl Map {
    pub(crate) fn run(&self, host: &mut Host) -> Result<Status> {
        let place = typed_map(&self.map, &host.suite).map_file()?;
        let map = MapSummary::read(&place)?;
        let count: usize = map.classes.iter().map(|class| class.count).sum();
        let name = place.to_string().replace('\n', "\\n");
        let heading = format!("{name}: {}, entities: {count}", map.engine);
        let out = &mut host.out;
        out.styled(STRONG, heading);

        let spawn_points = map.spawn_points.iter().zip(1..).map(spawn_row);
        section(
            out,
            "spawn points",
            &["spawn", "origin", "yaw"],
            spawn_points,
        );
        let timer = map.timer.iter().flat_map(timer_rows);
        section(out, "timer", &["part", "set off by", "at"], timer);
        let row = |class: &ClassSummary| vec![class.name.clone(), class.count.to_string()];
        section(
            out,
            "entities",
            &["class", "count"],
            map.classes.iter().map(row),
        );
        let ignored = map.classes.iter().flat_map(ignored_rows);
        let header = ["class", "count", "what is ignored"];
        section(
            out,
            "ignored, though it bears on movement",
            &header,
            ignored,
        );
        Ok(Status::Success)
    }
}

fn section(
    out: &mut Output,
    title: &str,
    header: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) {
    let header = header.iter().map(|&word| word.to_owned()).collect();
    let table = Vec::from_iter(std::iter::once(header).chain(rows));
    out.line("");
    if table.len() == 1 {
        out.styled(STRONG, format!("{title}: none"));
    } else {
        out.styled(STRONG, title);
        out.table(2, &table);
    }
}

fn spawn_row((&(origin, yaw), number): (&(Vec3, f32), usize)) -> Vec<String> {
    vec![number.to_string(), as_in_a_case(origin), yaw.to_string()]
}

fn timer_rows(part: &TimerPart) -> Vec<Vec<String>> {
    let role = || part.role.to_owned();
    if part.fired_by.is_empty() {
        return vec![vec![role(), "nothing".to_owned()]];
    }
    let row = |(class, at): &(String, Vec3)| vec![role(), class.clone(), as_in_a_case(*at)];
    part.fired_by.iter().map(row).collect()
}

fn ignored_rows(class: &ClassSummary) -> impl Iterator<Item = Vec<String>> {
    let ignored = class.ignored.iter();
    ignored.map(|(what, count)| vec![class.name.clone(), count.to_string(), what.clone()])
}

fn as_in_a_case(Vec3 { x, y, z }: Vec3) -> String {
    format!("[{x}, {y}, {z}]")
}
