//! Reads a recording against the columns of a simulation.

use strafekit_core::{Command, Control, Cvar, Engine, Field, Kind, Typed, Value};

use super::cells::Cells;
use super::digits::Digits;
use super::layout::{Layout, StateCell};
use super::sheet::Sheet;
use super::{GIVEN, Given, InputColumn, LogFormat, Recording, controls, cvar_changes};
use crate::format::{check_length, profile};
use crate::source::{Error, Place, Result, limits};

/// A first row that is further than this from a player at rest in the middle of the floor, in units
/// or in units a second, is more than one tick from there.
const ONE_TICK_REACH: f64 = 16.0;
const ONE_TICK_LEVEL_SPEED: f64 = 200.0;

/// What a recording is read against.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub engine: Engine,
    /// It may have any of these state columns,
    pub columns: &'a [Field],
    /// a column for each of the mods' controls,
    pub controls: &'a [Control],
    /// and one that changes these cvars.
    pub cvars: &'a [Cvar],
    pub log: LogFormat,
    /// A held key's move value in the original.
    pub held_key: f32,
}

/// A recording on its way in.
struct Rows<'a> {
    reader: Reader<'a>,
    layout: Layout,
    recording: Recording,
    /// How far the frames so far are ahead of the commands' whole milliseconds.
    spare_ms: f64,
    position_digits: Digits,
    velocity_digits: Digits,
}

impl Recording {
    /// Reads a file. It needs `tick` and `msec`, and may have any of the other inputs and of the
    /// state `columns`.
    ///
    /// # Errors
    /// If the file cannot be read, or a heading, a tick or a cell is missing or wrong.
    pub fn read(place: &Place, engine: Engine, columns: &[Field]) -> Result<Self> {
        Reader::plain(engine, columns).read(place)
    }

    /// Reads the text of a recording, as [`read`](Self::read) does.
    ///
    /// # Errors
    /// If a heading, a tick or a cell is missing or wrong.
    pub fn parse(text: &str, engine: Engine, columns: &[Field]) -> Result<Self> {
        Reader::plain(engine, columns).parse(text)
    }
}

impl<'a> Reader<'a> {
    fn plain(engine: Engine, columns: &'a [Field]) -> Self {
        Self {
            engine,
            columns,
            controls: &[],
            cvars: &[],
            log: LogFormat::ORIGINAL,
            held_key: 0.0,
        }
    }

    pub fn read(self, place: &Place) -> Result<Recording> {
        let text = place.text(limits::RECORDING_BYTES)?;
        self.parse(&text).map_err(|error| error.in_file(place))
    }

    fn parse(self, text: &str) -> Result<Recording> {
        let inputs = InputColumn::all(self.engine);
        let names = inputs.iter().map(|input| input.name);
        let wanted: Vec<_> = ["tick"].into_iter().chain(names).collect();
        let mut sheet = Sheet::open(text, &wanted)?;
        let layout = Layout::new(&sheet.headings, &self);
        let mut rows = Rows::new(self, layout.map_err(|error| error.on_line(sheet.line))?);
        let (header, mut unheaded) = (sheet.line, Vec::new());
        while sheet.advance()? {
            // A projectile's columns are empty until the first shot.
            if unheaded.is_empty() {
                unheaded.extend(sheet.unheaded());
            }
            (rows.push(&mut sheet)).map_err(|error| error.on_line(sheet.line))?;
        }
        let mut recording = rows.recording;
        if recording.commands.is_empty() {
            return Err(Error::new("the recording has no ticks").on_line(sheet.line));
        }
        let doubts = rows.layout.doubts.into_iter().chain(unheaded);
        recording.warnings = doubts.map(|it| Error::new(it).on_line(header)).collect();
        let in_units = |digits: Digits| (digits.step() / self.log.space.unit) as f32;
        recording.resolution.position = in_units(rows.position_digits);
        recording.resolution.velocity = in_units(rows.velocity_digits);
        Ok(recording)
    }
}

impl<'a> Rows<'a> {
    fn new(reader: Reader<'a>, layout: Layout) -> Self {
        let recording = Recording {
            commands: Vec::new(),
            columns: layout.state.iter().map(|cell| cell.column).collect(),
            ignored: layout.ignored.clone(),
            cells: vec![Cells::default(); layout.state.len()],
            given: Vec::new(),
            mod_inputs: Default::default(),
            cvar_changes: Default::default(),
            warnings: Vec::new(),
            unlogged: layout.unlogged.clone(),
            first_tick: 1,
            stretches: Default::default(),
            resolution: Default::default(),
        };
        Self {
            reader,
            layout,
            recording,
            spare_ms: 0.0,
            position_digits: Digits::default(),
            velocity_digits: Digits::default(),
        }
    }

    fn push(&mut self, sheet: &mut Sheet) -> Result<()> {
        let tick = self.recording.commands.len() + 1;
        check_length(tick, self.layout.state.len())?;
        self.check_number(tick, &sheet.cell(self.layout.tick)?)?;
        let command = self.command(tick, sheet)?;
        let (layout, recording) = (&self.layout, &mut self.recording);
        recording.commands.push(command);
        for (at, control) in &layout.controls {
            if let Some(input) = controls::read_cell(control, &sheet.cell(*at)?)? {
                recording.mod_inputs.entry(tick).or_default().push(input);
            }
        }
        if let Some(at) = layout.cvar_changes {
            let changes = cvar_changes::read_cell(self.reader.cvars, &sheet.cell(at)?)?;
            if !changes.is_empty() {
                recording.cvar_changes.insert(tick, changes);
            }
        }
        let why = layout.given.map(|at| sheet.cell(at)).transpose()?;
        let why = why.filter(|cell| !cell.is_empty());
        let why = why.map(|cell| parse(&cell, GIVEN, Given::KIND));
        let why = why.transpose()?.and_then(Given::from_value);
        self.push_state(tick, sheet)?;
        let is_start = tick == 1 && self.begins_in_mid_run();
        (self.recording.given).push(why.or(is_start.then_some(Given::Start)));
        Ok(())
    }

    fn check_number(&mut self, tick: usize, written: &str) -> Result<()> {
        let number = Kind::Int.parse(written).and_then(Value::number);
        if let (1, Some(first @ 0.0..)) = (tick, number) {
            self.recording.first_tick = first as usize;
        }
        let expected = self.recording.first_tick + tick - 1;
        match number == Some(expected as f64) {
            true => Ok(()),
            false => Err(Error::new(format!(
                "tick {expected} is missing: this row says `{written}`, and ticks count up by 1"
            ))),
        }
    }

    fn command(&mut self, tick: usize, sheet: &mut Sheet) -> Result<Command> {
        let mut command = Command::default();
        let length = self.whole_msec(tick, &sheet.cell(self.layout.msec)?)?;
        InputColumn::msec(self.reader.engine).set(&mut command, length)?;
        for &(at, input, factor) in &self.layout.inputs {
            let value = match parse(&sheet.cell(at)?, input.name, input.field().kind)? {
                Value::Float(number) if factor != 1.0 => input.nearest(number * factor + 0.0),
                value => value,
            };
            input.set(&mut command, value)?;
        }
        if self.layout.up_buttons != [None; 2] {
            let mut is_held = |at: Option<usize>, name| match at {
                Some(at) => {
                    parse(&sheet.cell(at)?, name, Kind::Flag).map(|it| it == Value::Flag(true))
                }
                None => Ok(false),
            };
            let [jump, duck] = self.layout.up_buttons;
            let (jump, duck) = (is_held(jump, "jump")?, is_held(duck, "duck")?);
            (profile(self.reader.engine).press)(&mut command, jump, duck);
        }
        Ok(command)
    }

    /// A command lasts whole milliseconds. Those of a frame such as 16.667 keep up with the game's
    /// clock, and the move is stretched to the frame.
    fn whole_msec(&mut self, tick: usize, cell: &str) -> Result<Value> {
        match cell.parse::<f64>() {
            Ok(frame_ms @ 0.0..1e6) if frame_ms.fract() != 0.0 => {
                if frame_ms < 1.0 {
                    let refusal = format!("msec: expected milliseconds, at least 1, got `{cell}`");
                    return Err(Error::new(refusal));
                }
                let whole = (frame_ms + self.spare_ms).round().max(1.0);
                self.spare_ms += frame_ms - whole;
                (self.recording.stretches).insert(tick, (frame_ms / whole) as f32);
                Ok(Value::Int(whole as i32))
            }
            _ => parse(cell, "msec", Kind::Int),
        }
    }

    fn push_state(&mut self, tick: usize, sheet: &mut Sheet) -> Result<()> {
        let Reader {
            engine,
            columns,
            log,
            ..
        } = self.reader;
        let mut ducked = (self.layout.state.iter()).filter(|_| log.is_at_feet);
        let ducked = ducked.find(|it| columns[it.column].name == "ducked");
        let ducked = ducked.map(|it| sheet.cell(it.at)).transpose()?;
        let ducked = ducked.is_some_and(|cell| Kind::Flag.parse(&cell) == Some(Value::Flag(true)));
        let drop = f64::from(log.drop(engine, ducked));
        let cells = self.layout.state.iter().zip(&mut self.recording.cells);
        for (&StateCell { at, column, factor }, cells) in cells {
            let (Field { name, kind, .. }, cell) = (&columns[column], sheet.cell(at)?);
            match &**name {
                "x" | "y" | "z" => self.position_digits.note(&cell),
                "vx" | "vy" | "vz" => self.velocity_digits.note(&cell),
                _ => {}
            }
            let lift = if name == "z" { drop } else { 0.0 };
            let value = match &*cell {
                "" => Value::Absent,
                cell => match parse(cell, name, *kind)? {
                    Value::Float(number) if (factor, lift) != (1.0, 0.0) => {
                        let exact = cell.parse().unwrap_or(f64::from(number));
                        Value::Float((exact * factor + lift) as f32)
                    }
                    value => value,
                },
            };
            cells.push(tick, value);
        }
        Ok(())
    }

    /// Whether the first row, which has been read, does not follow from the case's start.
    fn begins_in_mid_run(&self) -> bool {
        let Reader {
            engine,
            columns,
            log,
            ..
        } = self.reader;
        let rest = f64::from(profile(engine).standing_height);
        let cells = self.layout.state.iter().zip(&self.recording.cells);
        let mut numbers = cells
            .filter_map(|(it, cells)| Some((&*columns[it.column].name, cells.get(1).number()?)));
        let is_far = numbers.any(|(name, number)| match name {
            "x" | "y" => number.abs() > ONE_TICK_REACH,
            "z" => (number - rest).abs() > ONE_TICK_REACH,
            "vx" | "vy" => number.abs() > ONE_TICK_LEVEL_SPEED,
            _ => false,
        });
        self.recording.first_tick != 1 || (!log.has_start && (log.is_declared || is_far))
    }
}

fn parse(cell: &str, column: &str, kind: Kind) -> Result<Value> {
    kind.parse(cell).ok_or_else(|| match (cell, kind) {
        ("", _) => Error::new(format!("{column}: an input cell cannot be empty")),
        (_, Kind::Name(names)) => Error::unknown(column, cell, names),
        _ => Error::new(format!("{column}: expected {kind}, got `{cell}`")),
    })
}
