//! Arithmetic that is exact, the same on every platform, and never quietly wrong.

use std::f64::consts::PI;

use rhai::{Dynamic, INT, ImmutableString, Variant};
use strafekit_core::Vec3;
use strafekit_core::math::sin_cos;

use super::operands::Operand;
use super::{Builder, COMPARISONS};
use crate::value::{RhaiResult, described, finite, number};

/// A number as a script can write it: with a decimal point or without.
pub(super) trait Number: Variant + Operand {
    /// For arithmetic, which is in 32-bit floats like the physics'.
    fn float(self) -> f32;

    /// For comparisons, which round nothing.
    fn exact(self) -> f64;
}

impl Number for f32 {
    fn float(self) -> f32 {
        self
    }

    fn exact(self) -> f64 {
        self.into()
    }
}

impl Number for INT {
    fn float(self) -> f32 {
        self as f32
    }

    fn exact(self) -> f64 {
        self as f64
    }
}

pub(super) fn add(library: &mut Builder) {
    operators::<f32, f32>(library);
    operators::<f32, INT>(library);
    operators::<INT, f32>(library);
    int_operators(library);
    refuse_mixed_comparisons(library);
    conversions(library);
    functions(library);
}

macro_rules! comparisons {
    ($library:ident, $a:ty, $b:ty, $key:expr) => {
        comparisons!($library, $a, $b, $key, == != < <= > >=)
    };
    ($library:ident, $a:ty, $b:ty, $key:expr, $($operator:tt)+) => {$(
        $library.operator(stringify!($operator), |a: $a, b: $b| Ok($key(a) $operator $key(b)));
    )+};
}

fn operators<A: Number, B: Number>(library: &mut Builder) {
    comparisons!(library, A, B, Number::exact);
    arithmetic::<A, B>(library, "+", |a, b| a + b);
    arithmetic::<A, B>(library, "-", |a, b| a - b);
    arithmetic::<A, B>(library, "*", |a, b| a * b);
    arithmetic::<A, B>(library, "/", |a, b| a / b);
    arithmetic::<A, B>(library, "%", |a, b| a % b);
    arithmetic::<A, B>(library, "**", |a, b| libm::pow(a.into(), b.into()) as f32);
    library.unlisted("..=", |a: A, b: B| a.float()..=b.float());
}

/// Adds an operator and its assignment, both of which give a float.
fn arithmetic<A: Number, B: Number>(
    library: &mut Builder,
    symbol: &str,
    apply: impl Fn(f32, f32) -> f32 + Copy + Send + Sync + 'static,
) {
    library.operator(symbol, move |a: A, b: B| -> RhaiResult<f32> {
        Ok(finite(apply(a.float(), b.float()))?)
    });
    // Only a raw function can turn the int that it is given into a float.
    let assign = move |_: Option<rhai::NativeCallContext>, both: &mut [&mut Dynamic]| {
        *both[0] = finite(apply(number(both[0])?, number(both[1])?))?.into();
        Ok(Dynamic::UNIT)
    };
    let types = [std::any::TypeId::of::<A>(), std::any::TypeId::of::<B>()];
    let assign = rhai::RhaiFunc::Method {
        func: std::sync::Arc::new(assign),
        has_context: false,
        is_pure: false,
        is_volatile: false,
    };
    let registration = rhai::FuncRegistration::new(format!("{symbol}="));
    registration.set_into_module_raw(&mut library.module, types, assign);
}

fn int_operators(library: &mut Builder) {
    comparisons!(library, INT, INT, std::convert::identity);
    // Rhai's own division of ints truncates, so that `1 / 2` is 0.
    arithmetic::<INT, INT>(library, "/", |a, b| a / b);
}

/// Rhai takes values of different types as unequal, so `on_ground == 1` would always be false.
fn refuse_mixed_comparisons(library: &mut Builder) {
    fn refuse_ordered<A: Variant + Clone, B: Variant + Clone>(library: &mut Builder) {
        let refusal = |a: A, b: B| -> RhaiResult<bool> {
            let (a, b) = (described(&Dynamic::from(a)), described(&Dynamic::from(b)));
            Err(format!("cannot compare {a} with {b}").into())
        };
        for symbol in COMPARISONS {
            library.unlisted(symbol, refusal);
        }
    }
    fn refuse<A: Variant + Clone, B: Variant + Clone>(library: &mut Builder) {
        refuse_ordered::<A, B>(library);
        refuse_ordered::<B, A>(library);
    }
    fn refuse_with_numbers<A: Variant + Clone>(library: &mut Builder) {
        refuse::<A, INT>(library);
        refuse::<A, f32>(library);
    }
    refuse_with_numbers::<()>(library);
    refuse_with_numbers::<bool>(library);
    refuse_with_numbers::<ImmutableString>(library);
    refuse_with_numbers::<Vec3>(library);
    refuse::<bool, ImmutableString>(library);
}

fn conversions(library: &mut Builder) {
    library.function(
        "to_int(x: float) -> int",
        "Drops the fraction, toward zero.",
        |x: Dynamic| -> RhaiResult<INT> {
            Ok(x.as_int().or_else(|_| number(&x).map(|x| x as INT))?)
        },
    );
    library.function(
        "to_float(x: int) -> float",
        "The same number as a float.",
        |x: Dynamic| -> RhaiResult<f32> { Ok(number(&x)?) },
    );
    library.describe(
        "abs(x: float) -> float",
        "Drops the sign. An int stays an int.",
    );
    library.describe(
        "min(a: float, b: float) -> float",
        "The lesser. Two ints give an int.",
    );
    library.describe(
        "max(a: float, b: float) -> float",
        "The greater. Two ints give an int.",
    );
    library.function(
        "clamp(x: float, least: float, most: float) -> float",
        "The nearest number in that range. Three ints give an int.",
        |x: Dynamic, least: Dynamic, most: Dynamic| -> RhaiResult<f32> {
            Ok(number(&x)?.max(number(&least)?).min(number(&most)?))
        },
    );
    library.unlisted("clamp", |x: INT, least: INT, most: INT| {
        x.max(least).min(most)
    });
}

fn functions(library: &mut Builder) {
    type Unary = fn(f32) -> f32;
    #[rustfmt::skip]
    let unary: [(&str, &str, Unary); 13] = [
        ("floor(x: float) -> float", "Rounds down.", f32::floor),
        ("ceiling(x: float) -> float", "Rounds up.", f32::ceil),
        ("round(x: float) -> float", "Rounds halves to even, as Quake 3 does velocities.", f32::round_ties_even),
        ("sqrt(x: float) -> float", "The square root.", f32::sqrt),
        ("exp(x: float) -> float", "e to that power.", |x| libm::exp(x.into()) as f32),
        ("ln(x: float) -> float", "The natural logarithm.", |x| libm::log(x.into()) as f32),
        ("to_radians(degrees: float) -> float", "An angle in radians.", |x| (f64::from(x) * (PI / 180.0)) as f32),
        ("to_degrees(radians: float) -> float", "An angle in degrees.", |x| (f64::from(x) * (180.0 / PI)) as f32),
        ("sin(radians: float) -> float", "The sine, with the bits that the physics gets.", |x| sin_cos(x).0),
        ("cos(radians: float) -> float", "The cosine, likewise.", |x| sin_cos(x).1),
        ("tan(radians: float) -> float", "The tangent.", |x| libm::tan(x.into()) as f32),
        ("asin(x: float) -> float", "The angle of that sine, in radians.", |x| libm::asin(x.into()) as f32),
        ("acos(x: float) -> float", "The angle of that cosine, in radians.", |x| libm::acos(x.into()) as f32),
    ];
    for (signature, help, apply) in unary {
        library.function(signature, help, move |x: Dynamic| -> RhaiResult<f32> {
            Ok(finite(apply(number(&x)?))?)
        });
    }
    library.function(
        "atan(y: float, x: float) -> float",
        "The angle from +x to that point, in radians.",
        |y: Dynamic, x: Dynamic| -> RhaiResult<f32> {
            Ok(libm::atan2(number(&y)?.into(), number(&x)?.into()) as f32)
        },
    );
    library.function("PI() -> float", "Half a turn, in radians.", || PI as f32);
}
