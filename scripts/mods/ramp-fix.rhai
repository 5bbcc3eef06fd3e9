// Keeps a surf ramp from stopping the player dead.
//
// A slide that meets a ramp is turned along it. Rounding can then take the next try into the same
// ramp at once, and so every try after it, until the slide jams. This moves the player just clear.

// The z of the normal of the steepest slope that can be stood on.
const WALKABLE = 0.7;
// A move goes along a surface if it goes into it at less than this, in units a second.
const GRAZING_SPEED = 1.0;
// How far the player is moved off the ramp, in units.
const CLEARANCE = 0.03125;

cvar("sv_rampfix", false, "Rounding on a surf ramp does not stop the player.");

fn on_slide_try() {
    if !cvars.sv_rampfix || stage.attempt == 1 { return; }
    let ahead = trace(player.origin, player.origin + player.velocity * stage.time_left);
    let is_ramp = ahead.normal.z > 0 && ahead.normal.z < WALKABLE;
    if is_ramp && ahead.fraction == 0 && dot(player.velocity, ahead.normal) > -GRAZING_SPEED {
        player.origin = trace(player.origin, player.origin + ahead.normal * CLEARANCE).end;
        emit("ramp_fix");
    }
}
