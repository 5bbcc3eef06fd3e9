//! Reads a recording against the columns of a simulation.

use super::headings::check_heading;
use strafekit_core::{Command, Control, Cvar, Engine, Field, Kind, Typed, Value};

use super::cells::Cells;
use super::sheet::Sheet;
use super::{GIVEN, Given, InputColumn, Recording, controls, cvar_changes};
use crate::format::check_length;
use crate::source::{Error, Place, Result, limits};

/// Where in a row each thing stands.
struct Layout {
    tick: usize,
    given: Option<usize>,
    cvar_changes: Option<usize>,
    inputs: Vec<(usize, InputColumn)>,
    controls: Vec<(usize, Control)>,
    /// A cell's position, and its column's position in the simulation.
    state: Vec<(usize, usize)>,
    ignored: Vec<String>,
    /// What may be wrong with the headings.
    doubts: Vec<String>,
}

impl Recording {
    /// Reads a file. It needs every input column, and may have any of the state `columns`.
    ///
    /// # Errors
    /// If the file cannot be read, or a heading, a tick or a cell is missing or wrong.
    pub fn read(place: &Place, engine: Engine, columns: &[Field]) -> Result<Self> {
        Self::read_with(place, engine, &[], &[], columns)
    }

    /// Reads a file that may also have a column for each of the mods' `controls`, and one that
    /// changes the `cvars`.
    pub(crate) fn read_with(
        place: &Place,
        engine: Engine,
        controls: &[Control],
        cvars: &[Cvar],
        columns: &[Field],
    ) -> Result<Self> {
        let text = place.text(limits::RECORDING_BYTES)?;
        Self::parse_with(&text, engine, controls, cvars, columns)
            .map_err(|error| error.in_file(place))
    }

    /// Reads the text of a recording, as [`read`](Self::read) does.
    ///
    /// # Errors
    /// If a heading, a tick or a cell is missing or wrong.
    pub fn parse(text: &str, engine: Engine, columns: &[Field]) -> Result<Self> {
        Self::parse_with(text, engine, &[], &[], columns)
    }

    fn parse_with(
        text: &str,
        engine: Engine,
        controls: &[Control],
        cvars: &[Cvar],
        columns: &[Field],
    ) -> Result<Self> {
        let inputs = InputColumn::all(engine);
        let names = inputs.iter().map(|input| input.name);
        let wanted: Vec<_> = ["tick"].into_iter().chain(names).collect();
        let mut sheet = Sheet::open(text, &wanted)?;
        let layout = Layout::new(&sheet.headings, &inputs, controls, columns);
        let layout = layout.map_err(|error| error.on_line(sheet.line))?;
        let mut recording = Self {
            commands: Vec::new(),
            columns: layout.state.iter().map(|&(_, column)| column).collect(),
            ignored: layout.ignored.clone(),
            cells: vec![Cells::default(); layout.state.len()],
            given: Vec::new(),
            mod_inputs: Default::default(),
            cvar_changes: Default::default(),
            warnings: Vec::new(),
        };
        let (header, mut unheaded) = (sheet.line, Vec::new());
        while sheet.advance()? {
            // A projectile's columns are empty until the first shot.
            if unheaded.is_empty() {
                unheaded.extend(sheet.unheaded());
            }
            let row = recording.push_row(&mut sheet, &layout, cvars, columns);
            row.map_err(|error| error.on_line(sheet.line))?;
        }
        if recording.commands.is_empty() {
            return Err(Error::new("the recording has no ticks").on_line(sheet.line));
        }
        let doubts = layout.doubts.iter().cloned().chain(unheaded);
        recording.warnings = doubts.map(|it| Error::new(it).on_line(header)).collect();
        Ok(recording)
    }

    fn push_row(
        &mut self,
        sheet: &mut Sheet,
        layout: &Layout,
        cvars: &[Cvar],
        columns: &[Field],
    ) -> Result<()> {
        let tick = self.commands.len() + 1;
        check_length(tick, layout.state.len())?;
        let written = sheet.cell(layout.tick)?;
        if Kind::Int.parse(&written) != Some(Value::Int(tick as i32)) {
            return Err(Error::new(format!(
                "tick {tick} is missing: this row says `{written}`, and ticks count up from 1"
            )));
        }
        let mut command = Command::default();
        for &(at, input) in &layout.inputs {
            let value = parse(&sheet.cell(at)?, input.name, input.field().kind)?;
            input.set(&mut command, value)?;
        }
        self.commands.push(command);
        for (at, control) in &layout.controls {
            if let Some(input) = controls::read_cell(control, &sheet.cell(*at)?)? {
                self.mod_inputs.entry(tick).or_default().push(input);
            }
        }
        if let Some(at) = layout.cvar_changes {
            let changes = cvar_changes::read_cell(cvars, &sheet.cell(at)?)?;
            if !changes.is_empty() {
                self.cvar_changes.insert(tick, changes);
            }
        }
        let why = layout.given.map(|at| sheet.cell(at)).transpose()?;
        let why = why.filter(|cell| !cell.is_empty());
        let why = why.map(|cell| parse(&cell, GIVEN, Given::KIND));
        self.given
            .push(why.transpose()?.and_then(Given::from_value));
        for (&(at, column), cells) in layout.state.iter().zip(&mut self.cells) {
            let Field { name, kind, .. } = &columns[column];
            let value = match &*sheet.cell(at)? {
                "" => Value::Absent,
                cell => parse(cell, name, *kind)?,
            };
            cells.push(tick, value);
        }
        Ok(())
    }
}

fn parse(cell: &str, column: &str, kind: Kind) -> Result<Value> {
    kind.parse(cell).ok_or_else(|| match (cell, kind) {
        ("", _) => Error::new(format!("{column}: an input cell cannot be empty")),
        (_, Kind::Name(names)) => Error::unknown(column, cell, names),
        _ => Error::new(format!("{column}: expected {kind}, got `{cell}`")),
    })
}

impl Layout {
    fn new(
        headings: &[String],
        inputs: &[InputColumn],
        controls: &[Control],
        columns: &[Field],
    ) -> Result<Self> {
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
            given: find(GIVEN)?,
            cvar_changes: find(cvar_changes::HEADING)?,
            inputs: Vec::new(),
            controls: Vec::new(),
            state: Vec::new(),
            ignored: Vec::new(),
            doubts: Vec::new(),
        };
        for &input in inputs {
            layout.inputs.push((need(input.name)?, input));
        }
        let mut unrecorded = Vec::new();
        for control in controls {
            match find(&control.name)? {
                Some(at) => layout.controls.push((at, control.clone())),
                None => unrecorded.push(&*control.name),
            }
        }
        let unrecorded_controls = unrecorded.clone();
        for (column, field) in columns.iter().enumerate() {
            match find(&field.name.to_lowercase())? {
                Some(at) => layout.state.push((at, column)),
                None => unrecorded.push(&*field.name),
            }
        }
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
        at == self.tick
            || Some(at) == self.given
            || Some(at) == self.cvar_changes
            || self.inputs.iter().any(|&(cell, _)| cell == at)
            || self.controls.iter().any(|&(cell, _)| cell == at)
            || self.state.iter().any(|&(cell, _)| cell == at)
    }
}
