//! A world whose sweeps are answered wrongly.

use strafekit_core::{Bounds, Contents, Model, Sweep, Trace, Vec3, World};

use crate::form::Sweeper;
use crate::mutant::Made;

/// Plays in a world whose sweeps are answered as some mistakes have it.
pub fn in_wrong_world<T>(
    made: &[Made],
    world: &mut dyn World,
    play: &mut dyn FnMut(&mut dyn World) -> T,
) -> T {
    let Some((last, earlier)) = made.split_last() else {
        return play(world);
    };
    let Some(sweeper) = last.form.sweeper else {
        return in_wrong_world(earlier, world, play);
    };
    let mut world = WrongWorld {
        world,
        sweeper,
        amount: last.amount,
    };
    in_wrong_world(earlier, &mut world, play)
}

struct WrongWorld<'a> {
    world: &'a mut dyn World,
    sweeper: Sweeper,
    amount: f32,
}

impl World for WrongWorld<'_> {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        (self.sweeper)(self.world, sweep, self.amount)
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.world.contents(model, point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        self.world.model_bounds(model)
    }
}
