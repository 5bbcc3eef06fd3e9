//! Changing a game's physics while it is played.

use strafekit_core::{Field, PlayerOutline, Value, goldsrc, quake3};

use crate::game::Guarded;
use crate::player::origin_over;
use crate::session::Session;
use crate::{Engine, Game, Physics, Result};

impl Game {
    /// Goes on under another ruleset, or with other mods. Its cvars replace any that were changed.
    ///
    /// Under the same engine the players stay as they are, and keep each variable that both have.
    /// So does the rest of the level, unless the two spawn a map's entities differently, as `vq3`
    /// and `cpm` do. Mods' projectiles are gone. Under the other engine a player keeps its feet, velocity, view and health.
    ///
    /// # Errors
    /// If the level does not fit the new engine. Then nothing has changed.
    pub fn set_physics(&mut self, physics: &Physics) -> Result<()> {
        let (old, ruleset) = (&*self.session.get_mut(), physics.description());
        let start = |player| {
            let (outline, pose) = (old.outline(player)?, old.pose(player)?);
            let mut start =
                ruleset.start_at(origin_over(pose.feet, ruleset.engine, outline.ducked));
            (start.velocity, start.ducked, start.health) =
                (pose.velocity, outline.ducked, outline.health);
            let (simulation, number) = old.simulation(player)?;
            start.god |= simulation
                .field(number, self.physics.field("god")?)
                .number()
                == Some(1.0);
            Ok(start)
        };
        let starts = (0..old.views.len())
            .map(start)
            .collect::<Result<Vec<_>>>()?;
        let mut world = self.level.world(ruleset.engine)?;
        let mut new = Session::start(physics, &self.level, &mut *world, &starts, old.time_ms)?;
        match new.engine == old.engine {
            true => take_over(&mut new, physics, old, &self.physics)?,
            false => keep_views(&mut new, old)?,
        }
        (self.physics, self.session, self.world) =
            (physics.clone(), Guarded::new(new), Guarded::new(world));
        Ok(())
    }
}

fn take_over(
    new: &mut Session,
    physics: &Physics,
    old: &Session,
    old_physics: &Physics,
) -> Result<()> {
    for player in 0..old.servers.len() {
        new.server_of_mut(player)?
            .0
            .take_over(old.server_of(player)?.0)?;
    }
    new.views.clone_from(&old.views);

    let (ours, theirs) = (physics.description(), old_physics.description());
    let engines_own = match ours.engine {
        Engine::Quake3 => quake3::Player::FIELDS.len(),
        Engine::GoldSrc => goldsrc::Player::FIELDS.len(),
    };
    let in_old = |field: &Field| {
        theirs
            .fields
            .iter()
            .position(|it| (&it.name, it.kind) == (&field.name, field.kind))
    };
    let variables = ours.fields.iter().enumerate().skip(engines_own);
    let shared = Vec::from_iter(variables.filter_map(|(to, field)| Some((in_old(field)?, to))));
    for player in 0..old.views.len() {
        let ((before, _), (after, number)) = (old.simulation(player)?, new.simulation_mut(player)?);
        for &(from, to) in &shared {
            // A list that has become too short for its items begins again.
            _ = after.set_field(number, to, before.field(number, from));
        }
        // Counter-Strike's knife caps the speed, and Half-Life's crowbar does not.
        let cap = ours.conventions.max_speed;
        if ours.engine == Engine::GoldSrc && cap != theirs.conventions.max_speed {
            after.set_field(number, physics.field("max_speed")?, Value::Float(cap))?;
        }
    }
    Ok(())
}

/// Has each player go on looking the same way, however its engine had turned the view.
fn keep_views(new: &mut Session, old: &Session) -> Result<()> {
    for (player, (view, was)) in new.views.iter_mut().zip(&old.views).enumerate() {
        let PlayerOutline { pitch, yaw, .. } = old.outline(player)?;
        view.turn = [
            was.turn[0] + (pitch - was.angles[0]),
            was.turn[1] + (yaw - was.angles[1]),
        ];
        (view.angles, view.before) = ([pitch, yaw], was.before);
    }
    Ok(())
}
