//! An action as it crosses the ABI: a name and a list of arguments.

use strafekit_core::{Action, Bounds, Error, Kind, Value};

use crate::abi;
use crate::convert::weapon;

/// The name and the arguments of an action, unless the header has none for it.
#[cfg(feature = "loader")]
pub fn write(action: Action) -> Option<(&'static std::ffi::CStr, Vec<abi::Value>)> {
    let float = |number| abi::Value::new(Value::Float(number), Kind::Float);
    let int = |number| abi::Value::new(Value::Int(number), Kind::Int);
    let vector = |vector| abi::Value::new(Value::Vector(vector), Kind::Vector);
    let (name, arguments) = match action {
        Action::Teleport {
            destination,
            launch,
            view,
        } => {
            let mut arguments = vec![vector(destination), vector(launch)];
            arguments.extend(view.into_iter().flatten().map(float));
            (c"teleport", arguments)
        }
        Action::Throw(velocity) => (c"throw", vec![vector(velocity)]),
        Action::Push(change) => (c"push", vec![vector(change)]),
        Action::Damage(amount) => (c"damage", vec![int(amount)]),
        Action::Jump => (c"jump", Vec::new()),
        Action::Explode {
            centre,
            damage,
            radius,
        } => (c"explode", vec![vector(centre), int(damage), float(radius)]),
        Action::Fire {
            weapon,
            from,
            direction,
        } => {
            let weapon = int(crate::convert::weapon_number(weapon).into());
            (c"fire", vec![weapon, vector(from), vector(direction)])
        }
        Action::Hull {
            standing,
            ducked_top,
        } => (
            c"hull",
            vec![
                vector(standing.min),
                vector(standing.max),
                float(ducked_top),
            ],
        ),
        _ => return None,
    };
    Some((name, arguments.into_iter().collect::<Option<_>>()?))
}

/// The action that has this name and these arguments.
pub fn read(name: &str, arguments: &[abi::Value]) -> Result<Action, Error> {
    use Value::{Float, Int, Vector};
    let value = |raw: &abi::Value| match raw.kind {
        abi::FLOAT => raw.read(name, Kind::Float),
        abi::INT => raw.read(name, Kind::Int),
        _ => raw.read(name, Kind::Vector),
    };
    let arguments = arguments.iter().map(value).collect::<Result<Vec<_>, _>>()?;
    let teleport = |destination, launch, view| Action::Teleport {
        destination,
        launch,
        view,
    };
    Ok(match (name, &arguments[..]) {
        ("teleport", &[Vector(to), Vector(launch)]) => teleport(to, launch, None),
        ("teleport", &[Vector(to), Vector(launch), Float(pitch), Float(yaw)]) => {
            teleport(to, launch, Some([pitch, yaw]))
        }
        ("throw", &[Vector(velocity)]) => Action::Throw(velocity),
        ("push", &[Vector(change)]) => Action::Push(change),
        ("damage", &[Int(amount)]) => Action::Damage(amount),
        ("jump", []) => Action::Jump,
        ("explode", &[Vector(centre), Int(damage), Float(radius)]) => Action::Explode {
            centre,
            damage,
            radius,
        },
        ("fire", &[Int(number @ 0..=255), Vector(from), Vector(direction)]) => Action::Fire {
            weapon: weapon(number as u8)?,
            from,
            direction,
        },
        ("hull", &[Vector(min), Vector(max), Float(ducked_top)]) => Action::Hull {
            standing: Bounds::new(min, max),
            ducked_top,
        },
        _ => {
            let message = format!("the library has no action `{name}` with those arguments");
            return Err(Error::Unsupported(message));
        }
    })
}
