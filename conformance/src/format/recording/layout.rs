//! Where in a recording's rows each thing stands.

use strafekit_core::Control;

use super::headings::check_heading;
use super::read::Reader;
use super::{GIVEN, InputColumn, controls, cvar_changes};
use crate::source::{Error, Result};

/// The buttons that a Quake 3 log may have in place of `up`.
const UP_BUTTONS: [&str; 2] = ["jump", "duck"];

pub(super) struct Layout {
    pub tick: usize,
    pub msec: usize,
    pub given: Option<usize>,
    pub cvar_changes: Option<usize>,
    /// Each input but `msec`, with what its numbers are multiplied by.
    pub inputs: Vec<(usize, InputColumn, f32)>,
    /// Jump and duck, in a game whose commands have no such buttons.
    pub up_buttons: [Option<usize>; 2],
    pub controls: Vec<(usize, Control)>,
    pub state: Vec<StateCell>,
    pub unlogged: Vec<&'static str>,
    pub ignored: Vec<String>,
    /// What may be wrong with the headings.
    pub doubts: Vec<String>,
}

pub(super) struct StateCell {
    /// Its position in a row.
    pub at: usize,
    /// Its column's position in the simulation.
    pub column: usize,
    /// Turns its numbers into the original's.
    pub factor: f64,
}

impl Layout {
    pub fn new(headings: &[String], reader: &Reader) -> Result<Self> {
        let find = |name: &str| {
            let mut found = (0..headings.len()).filter(|&at| headings[at] == name);
            match (found.next(), found.next()) {
                (first, None) => Ok(first),
                _ => Err(Error::new(format!("the column `{name}` is repeated"))),
            }
        };
        let need = |name: &str| {
            let missing = || Error::new(format!("the input column `{name}` is missing"));
            find(name)?.ok_or_else(missing)
        };
        let mut layout = Self {
            tick: need("tick")?,
            msec: need("msec")?,
            given: find(GIVEN)?,
            cvar_changes: find(cvar_changes::HEADING)?,
            inputs: Vec::new(),
            up_buttons: [None; 2],
            controls: Vec::new(),
            state: Vec::new(),
            unlogged: Vec::new(),
            ignored: Vec::new(),
            doubts: Vec::new(),
        };
        let inputs = InputColumn::all(reader.engine);
        for &input in inputs.iter().filter(|it| it.name != "msec") {
            let factor = reader.log.input_factor(input.name, reader.held_key);
            match find(input.name)? {
                Some(at) => layout.inputs.push((at, input, factor)),
                None => layout.unlogged.push(input.name),
            }
        }
        let has_buttons = inputs.iter().any(|it| UP_BUTTONS.contains(&it.name));
        if !has_buttons && layout.unlogged.contains(&"up") {
            layout.up_buttons = [find(UP_BUTTONS[0])?, find(UP_BUTTONS[1])?];
            let is_logged = layout.up_buttons != [None; 2];
            layout.unlogged.retain(|&name| name != "up" || !is_logged);
        }
        let mut unrecorded: Vec<_> = layout.unlogged.iter().map(|&it| it.to_owned()).collect();
        let mut unrecorded_controls = Vec::new();
        for control in reader.controls {
            match find(&control.name)? {
                Some(at) => layout.controls.push((at, control.clone())),
                None => unrecorded_controls.push(&*control.name),
            }
        }
        unrecorded.extend(unrecorded_controls.iter().map(|&it| it.to_owned()));
        for (column, field) in reader.columns.iter().enumerate() {
            let (heading, factor) = reader.log.source_of(&field.name);
            match find(&heading.to_lowercase())? {
                Some(at) => layout.state.push(StateCell { at, column, factor }),
                None => unrecorded.push(heading),
            }
        }
        let unrecorded = Vec::from_iter(unrecorded.iter().map(String::as_str));
        for (at, heading) in headings.iter().enumerate() {
            if !heading.is_empty() && !layout.reads(at) {
                let doubt = check_heading(heading, &unrecorded, headings)?;
                let of_control =
                    controls::doubt_heading(heading, &unrecorded_controls, doubt.is_some());
                layout.doubts.extend(of_control.or(doubt));
                layout.ignored.push(heading.clone());
            }
        }
        Ok(layout)
    }

    fn reads(&self, at: usize) -> bool {
        let single = [
            Some(self.tick),
            Some(self.msec),
            self.given,
            self.cvar_changes,
        ];
        single.contains(&Some(at))
            || self.up_buttons.contains(&Some(at))
            || self.inputs.iter().any(|&(cell, ..)| cell == at)
            || self.controls.iter().any(|&(cell, _)| cell == at)
            || self.state.iter().any(|cell| cell.at == at)
    }
}
