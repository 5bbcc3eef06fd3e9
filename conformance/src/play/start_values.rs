//! The values that a case's `start` gives to its scripts' variables.

use strafekit_core::{Field, Kind, Ruleset, Simulation, Value};

use crate::source::yaml::Node;
use crate::source::{Error, Result};

/// A column, its value, and where the case gives that.
type Setting<'a> = (String, Value, &'a Node);

/// Reads the entries of `start.variables` as values of columns.
pub(super) fn read<'a>(
    entries: &'a [(Node, Node)],
    ruleset: &dyn Ruleset,
) -> Result<Vec<Setting<'a>>> {
    let fields = &ruleset.description().fields;
    let is_variable = |field: &&Field| {
        !field.name.contains('.') && ruleset.script_names().iter().any(|it| *it == field.name)
    };
    let variables = || fields.iter().filter(is_variable);
    let mut settings = Vec::new();
    for (name, value) in entries {
        let Some(variable) = variables().find(|field| name.is(&field.name)) else {
            let unknown = Error::unknown("variable", name.text()?, variables().map(|it| &it.name));
            return Err(name.location.blame(unknown));
        };
        // A list's variable is its length, and its items have fields of their own.
        let prefix = format!("{}.", variable.name);
        let places: Vec<_> = fields
            .iter()
            .filter(|it| it.name.starts_with(&prefix))
            .collect();
        if places.is_empty() {
            settings.extend(columns(variable, value)?);
            continue;
        }
        let (items, most) = (value.items(), places.len());
        if let Some(extra) = items.get(most) {
            return Err(extra.error(format!("{name}: the list holds at most {most} items")));
        }
        let length = Value::Int(items.len() as i32);
        settings.push((variable.name.to_string(), length, value));
        for (place, item) in places.into_iter().zip(items) {
            settings.extend(columns(place, item)?);
        }
    }
    Ok(settings)
}

fn columns<'a>(field: &Field, node: &'a Node) -> Result<Vec<Setting<'a>>> {
    let Field { name, kind, .. } = field;
    if *kind == Kind::Vector {
        let parts = ['x', 'y', 'z'].into_iter().zip(node.vector()?.to_array());
        let column = |(axis, part)| (format!("{name}_{axis}"), Value::Float(part), node);
        return Ok(parts.map(column).collect());
    }
    let value = node.text().ok().and_then(|text| kind.parse(text.trim()));
    let value = value.ok_or_else(|| node.expected(kind))?;
    Ok(vec![(name.to_string(), value, node)])
}

pub(super) fn write(settings: &[Setting], simulation: &mut dyn Simulation) -> Result<()> {
    for (name, value, node) in settings {
        let column = simulation.columns().iter().position(|it| it.name == *name);
        let column = column.ok_or_else(|| node.error(format!("there is no column `{name}`")))?;
        (simulation.write(column, *value)).map_err(|error| node.location.blame(error))?;
    }
    Ok(())
}
