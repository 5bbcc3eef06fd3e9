//! The pages of the manual that follow from the code.

mod errata;
mod events;
mod mistakes;

pub use events::events_page;
pub use mistakes::mistakes_page;

use crate::play::describe_built_in;

/// The reference page of the script API.
#[must_use]
pub fn script_api_page() -> String {
    describe_built_in(None, strafekit_scripts::reference_page)
}

/// The script API as a `.d.rhai` file, for editors.
#[must_use]
pub fn script_definitions() -> String {
    describe_built_in(None, strafekit_scripts::definitions)
}
