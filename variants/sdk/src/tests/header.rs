//! The committed header says what the Rust types do. The C compiler is the judge.

use std::ffi::{c_char, c_void};
use std::process::Command;

use strafekit_core::{Contents, Event, EventKind, Surface, Weapon};

use crate::abi;

const HEADER: &str = include_str!("../../include/strafekit.h");

/// A Rust type that C has too.
pub trait InC {
    /// Its name in C, in a form that `const` and `*` can follow.
    fn in_c() -> String;
}

macro_rules! scalars {
    ($($rust:ty => $c:literal),+) => {$(
        impl InC for $rust {
            fn in_c() -> String {
                $c.to_owned()
            }
        }
    )+};
}
scalars!(u8 => "uint8_t", u32 => "uint32_t", u64 => "uint64_t", i32 => "int32_t", f32 => "float");
scalars!(i64 => "int64_t", () => "void", c_void => "void");
// `c_char` is one of these two, by platform, so `type_of` tells text from bytes.
scalars!(i8 => "uint8_t");

/// C's name for a member's type. Every pointer to bytes in the ABI is a text.
pub fn type_of<T: InC>() -> String {
    T::in_c().replace("uint8_t const *", "char const *")
}

impl<T: InC> InC for *const T {
    fn in_c() -> String {
        format!("{} const *", T::in_c())
    }
}

impl<T: InC> InC for *mut T {
    fn in_c() -> String {
        format!("{} *", T::in_c())
    }
}

impl<T: InC> InC for Option<T> {
    fn in_c() -> String {
        T::in_c()
    }
}

impl<const N: usize> InC for [c_char; N] {
    fn in_c() -> String {
        format!("__typeof__(char[{N}])")
    }
}

macro_rules! functions {
    ($(($($argument:ident),+))+) => {$(
        impl<R: InC, $($argument: InC),+> InC for unsafe extern "C" fn($($argument),+) -> R {
            fn in_c() -> String {
                let arguments = [$($argument::in_c()),+].join(", ");
                format!("__typeof__({} (*)({arguments}))", R::in_c())
            }
        }
    )+};
}
functions!((A)(A, B)(A, B, C)(A, B, C, D));

/// Gives the ABI's structs their names in C, and a function that lists what C must think of them.
macro_rules! describe {
    ($($name:ident { $($member:ident: $type:ty,)+ })+) => {
        $(impl crate::tests::header::InC for $name {
            fn in_c() -> String {
                format!("sk_{}", stringify!($name).to_lowercase())
            }
        })+

        /// Each struct's size and members, as conditions in C.
        pub fn layout() -> Vec<String> {
            use crate::tests::header::type_of;
            let mut facts = Vec::new();
            $(
                let name = type_of::<$name>();
                facts.push(format!("sizeof({name}) == {}", size_of::<$name>()));
                $(
                    let member = stringify!($member).trim_start_matches("r#");
                    let (at, c) = (std::mem::offset_of!($name, $member), type_of::<$type>());
                    facts.push(format!("offsetof({name}, {member}) == {at}"));
                    facts.push(format!("_Generic(&(({name} *)0)->{member}, {c} *: 1, default: 0)"));
                )+
            )+
            facts
        }
    };
}
pub(crate) use describe;

/// Each constant's name in C, and its value in Rust.
fn constants() -> Vec<(String, u32)> {
    let mut all = Vec::new();
    let mut add = |family: &str, name: &str, number: u32| {
        all.push((format!("SK_{family}{name}").to_uppercase(), number));
    };
    add("", "abi_version", abi::ABI_VERSION);
    add("equipment_", "long_jump", abi::EQUIPMENT_LONG_JUMP as u32);
    let kinds = [
        abi::ABSENT,
        abi::FLOAT,
        abi::INT,
        abi::FLAG,
        abi::VECTOR,
        abi::NAME,
    ];
    let names = ["absent", "float", "int", "flag", "vector", "name"];
    for (name, number) in names.into_iter().zip(kinds) {
        add("", name, number);
    }
    for (number, engine) in abi::ENGINES {
        add("", engine.name(), number);
    }
    for (probe, number) in abi::PROBES.iter().zip(0..) {
        add("probe_", &format!("{probe:?}"), number);
    }
    for (weapon, number) in abi::WEAPONS.iter().zip(0..) {
        add("weapon_", weapon.name(), number);
    }
    for (kind, number) in abi::EVENTS.iter().zip(0..) {
        add("event_", kind.name(), number);
    }
    for (name, flag) in Contents::all().iter_names() {
        add("contents_", name, flag.bits());
    }
    for (name, flag) in Surface::all().iter_names() {
        add("surface_", name, flag.bits());
    }
    all
}

/// What the C compiler has against `header`, if anything.
fn objections(header: &str) -> Option<String> {
    let constants = constants().into_iter();
    let facts = constants.map(|(name, number)| format!("{name} == {number}u"));
    let assertion = |fact| format!("_Static_assert({fact}, \"{fact}\");\n");
    let assertions: String = facts.chain(abi::layout()).map(assertion).collect();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("check.c");
    std::fs::write(&file, format!("{header}#include <stddef.h>\n{assertions}")).unwrap();
    let mut compiler = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler.args(["-std=c11", "-Wall", "-Werror", "-fsyntax-only"]);
    let output = compiler.arg(file).output().expect("no C compiler; set CC");
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

#[test]
fn the_header_agrees_with_the_rust_types() {
    if let Some(objections) = objections(HEADER) {
        panic!("{objections}");
    }
}

#[test]
fn a_header_that_drifts_is_noticed() {
    for (old, new) in [
        ("float least, most;", "float most, least;"),
        ("int32_t msec;", "float msec;"),
        (
            "uint32_t column, sk_value value",
            "uint32_t column, sk_value *value",
        ),
        (
            "SK_EVENT_JUMP, SK_EVENT_LAND",
            "SK_EVENT_LAND, SK_EVENT_JUMP",
        ),
        (
            "(*selection)(void *state);",
            "(*selection)(void *state); int more;",
        ),
    ] {
        assert!(objections(&HEADER.replace(old, new)).is_some(), "{new}");
    }
}

#[test]
fn every_weapon_has_a_number() {
    assert!(Weapon::ALL.iter().all(|one| abi::WEAPONS.contains(one)));
}

#[test]
fn every_kind_of_event_crosses_with_or_without_a_number() {
    let named_like_a_kind = Event::new(EventKind::Custom).with_label("jump");
    let plain = EventKind::ALL.iter().map(|&kind| Event::new(kind));
    for event in plain.chain([named_like_a_kind]) {
        assert_eq!(Event::try_from(&abi::Event::from(&event)), Ok(event));
    }
}
