//! The values of the stages with which a tick ends.

use glam::Vec3;

use crate::{Event, EventKind, Weapon};

stage_values! {
    /// The end of a frame.
    pub struct FrameEnd {
        /// The frame's length, in milliseconds.
        #[read_only]
        pub msec: i32,
    }

    /// An event. [`Site::event`](crate::Site::event) has it whole, with its label.
    pub struct Happening {
        /// What happened. A mod's own event is `custom`.
        #[read_only]
        pub kind: EventKind,
        /// Its size.
        #[read_only]
        pub amount: f32,
        /// Its place or direction.
        #[read_only]
        pub vector: Vec3,
        /// The weapon concerned, if any.
        #[read_only]
        pub weapon: Weapon,
    }
}

impl From<Event> for Happening {
    fn from(event: Event) -> Self {
        Self {
            kind: event.kind,
            amount: event.amount,
            vector: event.vector,
            weapon: event.weapon,
        }
    }
}
