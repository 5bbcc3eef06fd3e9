//! What scripts keep from tick to tick, as bytes.

use std::sync::Arc;

use strafekit_core::save::{Reader, Writer, checksum, require};
use strafekit_core::{Error, Field, Simulation, Value};

use crate::bindings::Bindings;
use crate::controls::Inputs;
use crate::limits;
use crate::list::{List, is_place};
use crate::projectiles::Projectile;
use crate::simulation::State;

/// No game has this many ticks, and a count up to here has room to go on for ever.
const MAX_TICKS: u64 = 1 << 62;

/// A script is the same script with a byte-order mark, and with another system's line ends.
pub(crate) fn checksum_of_text(text: &str) -> u64 {
    let plain = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    checksum(plain.as_bytes())
}

/// A script's file without its folders, which differ between machines, or its extension.
pub(crate) fn short_name(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.strip_suffix(".rhai").unwrap_or(name)
}

impl State {
    pub fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        // Every field is named, so that a new one cannot be left out.
        let Self {
            variables,
            budgets,
            inputs,
            projectiles,
            cvars,
            tick,
        } = self;
        variables.iter().try_for_each(|&it| writer.value(it))?;
        budgets.iter().try_for_each(|it| writer.put(it))?;
        inputs.iter().try_for_each(|it| it.write(writer))?;
        Projectile::write_all(projectiles, writer)?;
        cvars.write(writer)?;
        writer.put(tick)
    }

    /// Overwrites this state. The lengths of its lists follow from the game, and are not stored.
    pub fn read(
        &mut self,
        reader: &mut Reader,
        bindings: &Bindings,
        players: usize,
        base: &dyn Simulation,
    ) -> Result<(), Error> {
        let Self {
            variables,
            budgets,
            inputs,
            projectiles,
            cvars,
            tick,
        } = self;
        for of_player in variables.chunks_mut(bindings.variables.len().max(1)) {
            read_variables(reader, &bindings.variables, of_player)?;
        }
        for budget in budgets {
            *budget = reader.take()?;
            require(*budget <= limits::WORK_SAVED, "a script's budget")?;
        }
        for of_player in inputs {
            *of_player = Inputs::read(reader, &bindings.controls)?;
        }
        *projectiles = Projectile::read_all(reader, bindings.catalogue.projectiles.len(), players)?;
        *cvars = Arc::new(cvars.read(reader, base)?);
        *tick = reader.take()?;
        require(*tick <= MAX_TICKS, "the count of ticks")
    }
}

fn read_variables(
    reader: &mut Reader,
    fields: &[Field],
    values: &mut [Value],
) -> Result<(), Error> {
    const PART: &str = "a mod's variable";
    for (field, value) in fields.iter().zip(&mut *values) {
        *value = reader.value(field.kind)?;
        require(*value != Value::Absent || is_place(field), PART)?;
    }
    let mut lists = (0..fields.len()).filter_map(|position| List::at(fields, position));
    require(lists.all(|list| list.is_whole(values)), PART)
}
