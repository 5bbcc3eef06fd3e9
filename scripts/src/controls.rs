//! The buttons that players hold and the commands that they give.

use strafekit_core::save::{Reader, Writer, damaged, require};
use strafekit_core::{Control, Error, ModInput, Value};

use crate::error::index_of;

/// What one player does with the scripts' controls, which go by their position in the ruleset's
/// description. It is part of the state, so a fresh press is the same after a rollback.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    /// The controls that are used in this tick, with their arguments.
    now: Vec<(usize, Vec<Value>)>,
    /// Those of the tick before.
    before: Vec<usize>,
    /// How many commands the engine has begun in this tick. It splits a long one.
    moves: u32,
}

impl Inputs {
    /// Notes an input for the coming tick. `position` is its control's among `controls`.
    pub fn give(
        &mut self,
        controls: &[Control],
        position: usize,
        input: &ModInput,
    ) -> Result<(), Error> {
        if self.is_held(position) {
            let message = format!("`{}` is given twice in one tick", input.name);
            return Err(Error::Value(message));
        }
        let words: Vec<_> = input.arguments.iter().map(Value::to_string).collect();
        let checked = controls[position].parse(&words.join(" "))?;
        self.now.push((position, checked.arguments));
        Ok(())
    }

    pub fn begin_move(&mut self) {
        self.moves += 1;
    }

    pub fn end_tick(&mut self) {
        self.before.clear();
        self.before.extend(self.now.drain(..).map(|(at, _)| at));
        self.moves = 0;
    }

    pub fn is_held(&self, button: usize) -> bool {
        self.now.iter().any(|&(at, _)| at == button)
    }

    pub fn is_pressed(&self, button: usize) -> bool {
        self.moves <= 1 && self.is_held(button) && !self.before.contains(&button)
    }

    /// The arguments of a command, if it is to be carried out in this move.
    pub fn due(&self, command: usize) -> Option<&[Value]> {
        let (_, arguments) = self.now.iter().find(|&&(at, _)| at == command)?;
        (self.moves <= 1).then_some(arguments)
    }

    pub fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        // Between ticks no move has begun.
        let Self {
            now,
            before,
            moves: _,
        } = self;
        writer.put(&(before, now.len()))?;
        for (position, arguments) in now {
            writer.put(position)?;
            arguments.iter().try_for_each(|&it| writer.value(it))?;
        }
        Ok(())
    }

    pub fn read(reader: &mut Reader, controls: &[Control]) -> Result<Self, Error> {
        const PART: &str = "a mod's button or command";
        let (before, count): (Vec<usize>, usize) = reader.take()?;
        require(before.len() <= controls.len(), PART)?;
        let mut inputs = Self {
            before,
            ..Self::default()
        };
        for _ in 0..count {
            let position: usize = reader.take()?;
            let control = controls.get(position).ok_or_else(|| damaged(PART))?;
            let arguments = control.arguments.iter().map(|it| reader.value(it.kind));
            let input = ModInput::new(&control.name, arguments.collect::<Result<_, _>>()?);
            require(inputs.give(controls, position, &input).is_ok(), PART)?;
        }
        Ok(inputs)
    }
}

/// The position of the control of that name.
pub(crate) fn find(controls: &[Control], name: &str) -> Result<usize, String> {
    let names = controls.iter().map(|control| &*control.name);
    index_of("button or command", name, names)
}
