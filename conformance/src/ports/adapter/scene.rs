//! A trial's world, start and commands as JSON, for a port or for an export.

use serde_json::{Map, Value as Json, json};
use strafekit_core::{Brush, Command, Engine, Entity, Kind, Value};

use crate::format::PortSpace;
use crate::format::{CONTENTS, InputColumn, SURFACES, SceneWorld, profile};
use crate::play::Trial;

/// A value that has neither a length nor a direction.
pub(crate) fn plain(value: Value) -> Json {
    match value {
        Value::Absent => Json::Null,
        Value::Float(number) => number.into(),
        Value::Int(number) => number.into(),
        Value::Flag(on) => on.into(),
        Value::Vector(vector) => json!(vector.to_array()),
        Value::Name(name) => name.into(),
    }
}

impl PortSpace {
    /// A trial's world. `map` is the path of its compiled map, if it has one.
    pub fn world_json(&self, trial: &Trial, map: Option<&str>) -> Json {
        let (brushes, models) = match &trial.scene.world {
            SceneWorld::Inline(inline) => (inline.brushes.as_slice(), inline.models.as_slice()),
            SceneWorld::Map(_) => (&[][..], &[][..]),
        };
        let objects = trial
            .entities
            .iter()
            .map(|entity| self.object(entity, models));
        json!({ "brushes": self.brushes(brushes), "objects": objects.collect::<Json>(), "map": map })
    }

    fn brushes(&self, brushes: &[Brush]) -> Json {
        brushes.iter().map(|brush| self.brush(brush)).collect()
    }

    fn brush(&self, brush: &Brush) -> Json {
        let bounds = brush.checked_bounds(0).unwrap_or_default();
        // A mirrored axis swaps the ends.
        let [one, other] = [bounds.min, bounds.max].map(|corner| self.vector_out(corner));
        let corner = |pick: fn(f64, f64) -> f64| [0, 1, 2].map(|axis| pick(one[axis], other[axis]));
        let planes = brush.planes.iter().map(|plane| {
            let [x, y, z] = self.direction_out(plane.normal);
            json!([x, y, z, f64::from(plane.distance) * self.unit + 0.0])
        });
        let contents = CONTENTS
            .iter()
            .find(|&&(_, contents)| brush.contents == contents);
        let surfaces = SURFACES
            .iter()
            .filter(|&&(_, surface)| brush.surface.contains(surface));
        json!({
            "min": corner(f64::min),
            "max": corner(f64::max),
            "planes": planes.collect::<Json>(),
            "contents": contents.map_or("solid", |&(name, _)| name),
            "surface": surfaces.map(|&(name, _)| name).collect::<Json>(),
        })
    }

    fn object(&self, entity: &Entity, models: &[Vec<Brush>]) -> Json {
        let origin = match entity
            .get("origin")
            .and_then(|text| Kind::Vector.parse(text))
        {
            Some(Value::Vector(origin)) => Some(self.vector_out(origin)),
            _ => None,
        };
        let model = entity
            .model()
            .and_then(|model| models.get((model.0 as usize).checked_sub(1)?));
        let keys = entity
            .keys
            .iter()
            .map(|(key, value)| (key.clone(), value.as_str().into()));
        json!({
            "class": entity.class(),
            "origin": origin,
            "brushes": self.brushes(model.map_or(&[], Vec::as_slice)),
            "keys": keys.collect::<Map<_, _>>(),
        })
    }

    /// A trial's start, with every key that its game has.
    pub fn start(&self, trial: &Trial) -> Json {
        let start = &trial.scene.start;
        let ammo = start
            .ammo
            .iter()
            .map(|&(weapon, count)| (weapon.name(), count));
        let targets = start.targets.iter().map(
            |target| json!({ "origin": self.vector_out(target.origin), "health": target.health }),
        );
        let all = [
            ("origin", json!(self.vector_out(start.origin))),
            ("velocity", json!(self.vector_out(start.velocity))),
            ("ducked", start.ducked.into()),
            ("health", start.health.into()),
            ("god", start.god.into()),
            ("max_speed", start.max_speed.into()),
            ("armor", start.armor.into()),
            ("weapon", start.weapon.name().into()),
            ("ammo", ammo.collect()),
            (
                "powerups",
                json!({ "quad": start.quad_ms, "haste": start.haste_ms }),
            ),
            ("targets", targets.collect()),
        ];
        let is_own = |(key, _): &(&str, Json)| profile(trial.engine()).foreign_owner(key).is_none();
        let has_long_jump = trial.ruleset.description().conventions.has_long_jump;
        let long_jump = has_long_jump.then(|| ("long_jump", start.long_jump.into()));
        let clock = (start.clock_ms != 0).then(|| ("clock", start.clock_ms.into()));
        let own = all.into_iter().filter(is_own);
        own.chain(long_jump).chain(clock).collect()
    }

    /// A command, under the names of a recording's input columns.
    pub fn command(&self, engine: Engine, mut command: Command) -> Json {
        command.yaw = command.yaw * self.yaw_sign + 0.0;
        command.pitch = command.pitch * self.pitch_sign + 0.0;
        let inputs = InputColumn::all(engine).into_iter();
        inputs
            .map(|input| (input.name, plain(input.get(&command))))
            .collect()
    }
}
