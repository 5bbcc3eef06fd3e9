//! Single sweeps measured on the original engine.

use strafekit_core::quake3::{Collider, Map};
use strafekit_core::{Bounds, Contents, Sweep, Vec3, World};

use crate::read;

const HEADER: &str = "start_x,start_y,start_z,end_x,end_y,end_z,min_x,min_y,min_z,\
    max_x,max_y,max_z,mask,curves,fraction,x,y,z,nx,ny,nz,startsolid,allsolid";

fn check_probes(name: &str) {
    let map = read(&format!("../shared/reference/maps/{name}.bsp"));
    let probes = read(&format!("../shared/reference/probes/quake3-{name}.csv"));
    let mut world = Collider::new(Map::from_bsp(&map).unwrap());
    let probes = String::from_utf8(probes).unwrap();
    let mut rows = probes.lines();
    assert_eq!(rows.next(), Some(HEADER));
    assert_eq!(rows.map(|row| check_row(&mut world, row)).count(), 1500);
}

fn check_row(world: &mut Collider, row: &str) {
    let cells: Vec<&str> = row.split(',').collect();
    let number = |column: usize| cells[column].parse::<f32>().unwrap();
    let vector = |column| Vec3::from([column, column + 1, column + 2].map(number));
    let flag = |column: usize| cells[column] == "1";

    let mut sweep = Sweep::new(vector(0), vector(3), Bounds::new(vector(6), vector(9)));
    sweep.curves = flag(13);
    if cells[12] == "shot" {
        sweep.mask = Contents::SOLID;
    }
    let trace = world.sweep(&sweep);

    assert_eq!(
        (
            trace.fraction,
            trace.end,
            trace.start_solid,
            trace.all_solid
        ),
        (number(14), vector(15), flag(21), flag(22)),
        "{row}"
    );
    if !cells[18].is_empty() {
        assert_eq!(trace.normal, vector(18), "{row}");
    }
}

#[test]
#[ignore = "needs the OpenArena maps in ../shared"]
fn sweeps_through_oa_ctf2_match_the_engine() {
    check_probes("oa_ctf2");
}

#[test]
#[ignore = "needs the OpenArena maps in ../shared"]
fn sweeps_through_oa_dm5_match_the_engine() {
    check_probes("oa_dm5");
}

#[test]
#[ignore = "needs the OpenArena maps in ../shared"]
fn sweeps_through_slimefac_match_the_engine() {
    check_probes("slimefac");
}
