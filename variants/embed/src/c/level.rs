//! `skg_level`.

use std::ffi::c_char;

use super::arguments::{Out, Vector, fill, given, hand_over, list, numbered, text};
use super::error::{Failure, Outcome, free, guard};
use crate::{Axis, Level, Material, Space};

#[repr(C)]
pub struct RawSpace {
    forward: u32,
    right: u32,
    up: u32,
    scale: f32,
}

#[repr(C)]
struct SpawnPoint {
    feet: [f32; 3],
    yaw: f32,
}

pub fn space(raw: Option<&RawSpace>) -> Result<Space, Failure> {
    let (raw, axis) = (given("space", raw)?, |number| {
        numbered("axis", &Axis::ALL, number)
    });
    Ok(Space::new(
        axis(raw.forward)?,
        axis(raw.right)?,
        axis(raw.up)?,
        raw.scale,
    )?)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_new(
    name: *const c_char,
    raw_space: Option<&RawSpace>,
    level: Out<Option<Box<Level>>>,
) -> Outcome {
    // SAFETY: the header's contract.
    let make = || {
        Ok(Level::new(
            unsafe { text("name", name) }?,
            space(raw_space)?,
        ))
    };
    guard(|| hand_over("level", level, make))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_from_bsp(
    name: *const c_char,
    raw_space: Option<&RawSpace>,
    bytes: *const u8,
    length: usize,
    level: Out<Option<Box<Level>>>,
) -> Outcome {
    let make = || {
        // SAFETY: the header's contract.
        let (name, bytes) = unsafe { (text("name", name)?, list("bytes", bytes, length)?) };
        Ok(Level::from_bsp(name, space(raw_space)?, bytes)?)
    };
    guard(|| hand_over("level", level, make))
}

#[unsafe(no_mangle)]
extern "C" fn skg_level_free(level: Option<Box<Level>>) {
    free(level);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_add_brush(
    level: Option<&mut Level>,
    from: Vector,
    to: Vector,
    planes: *const [f32; 4],
    plane_count: usize,
    material: u32,
) -> Outcome {
    guard(|| {
        // SAFETY: the header's contract.
        let planes = unsafe { list("planes", planes, plane_count) }?;
        let (from, to) = (*given("from", from)?, *given("to", to)?);
        let material = numbered("material", &Material::ALL, material)?;
        Ok(given("level", level)?.add_brush(from, to, planes, material)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_add_mesh(
    level: Option<&mut Level>,
    vertices: *const [f32; 3],
    vertex_count: usize,
    indices: *const u32,
    index_count: usize,
    material: u32,
) -> Outcome {
    guard(|| {
        // SAFETY: the header's contract.
        let (vertices, indices) = unsafe {
            (
                list("vertices", vertices, vertex_count)?,
                list("indices", indices, index_count)?,
            )
        };
        let material = numbered("material", &Material::ALL, material)?;
        Ok(given("level", level)?.add_mesh(vertices, indices, material)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_add_platform(
    level: Option<&mut Level>,
    position: Vector,
    vertices: *const [f32; 3],
    vertex_count: usize,
    indices: *const u32,
    index_count: usize,
    platform: Out<u32>,
) -> Outcome {
    guard(|| {
        // SAFETY: the header's contract.
        let (vertices, indices) = unsafe {
            (
                list("vertices", vertices, vertex_count)?,
                list("indices", indices, index_count)?,
            )
        };
        let (position, platform) = (*given("position", position)?, given("platform", platform)?);
        platform.write(given("level", level)?.add_platform(position, vertices, indices)? as u32);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_level_add_box_platform(
    level: Option<&mut Level>,
    position: Vector,
    from: Vector,
    to: Vector,
    platform: Out<u32>,
) -> Outcome {
    guard(|| {
        let (position, platform) = (*given("position", position)?, given("platform", platform)?);
        let (from, to) = (*given("from", from)?, *given("to", to)?);
        platform.write(given("level", level)?.add_box_platform(position, from, to)? as u32);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_spawn_points(
    level: Option<&Level>,
    points: *mut SpawnPoint,
    capacity: usize,
    count: Out<usize>,
) -> Outcome {
    guard(|| {
        let all = given("level", level)?.spawn_points().into_iter();
        // SAFETY: the header's contract.
        unsafe {
            fill(
                all.map(|(feet, yaw)| SpawnPoint { feet, yaw }),
                points,
                capacity,
                count,
            )
        }
    })
}
