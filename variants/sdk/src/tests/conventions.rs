//! A ruleset's conventions, and a start's equipment, cross the ABI.

use strafekit_core::goldsrc::{self, GoldSrc};
use strafekit_core::{
    Conventions, Engine, Level, Rules, Ruleset, Setup, Start, Value, Vec3, cvars, record,
};

use crate::Library;
use crate::guest::Entry;
use crate::process::Watchdog;

cvars! {
    /// GoldSrc, with conventions of its own.
    pub struct Equipped {}
}

record! {
    /// What the player started with.
    #[derive(Default)]
    pub struct Memory {
        /// The long jump module.
        pub module: bool,
    }
}

impl Rules<GoldSrc> for Equipped {
    const NAME: &str = "equipped";
    type Memory = Memory;

    const CONVENTIONS: Conventions = {
        let mut conventions = Conventions::DEFAULT;
        conventions.max_speed = 0.0;
        conventions.held_key = Some(123.0);
        conventions.has_long_jump = true;
        conventions
    };

    fn first_memory(start: &Start) -> Memory {
        Memory {
            module: start.long_jump,
        }
    }
}

#[test]
fn a_library_has_its_rulesets_conventions_and_gets_the_module() {
    static ENTRY: Entry = Entry::new();
    let table = ENTRY.table(|| Box::new(goldsrc::ruleset::<Equipped>()));
    // SAFETY: the table is an entry's.
    let library = unsafe { Library::from_table("a.so".into(), table.cast(), &Watchdog::default()) };
    let library = library.unwrap();
    assert_eq!(library.description().conventions, Equipped::CONVENTIONS);

    let mut world = Level::from_brushes(Engine::GoldSrc, &[], &[])
        .unwrap()
        .world();
    for has_module in [false, true] {
        let mut start = Start::at(Vec3::ZERO);
        start.long_jump = has_module;
        let game = library.start(&mut *world, &Setup::new(&start)).unwrap();
        let column = game.columns().iter().position(|it| it.name == "module");
        assert_eq!(game.read(column.unwrap()), Value::Flag(has_module));
    }
}
