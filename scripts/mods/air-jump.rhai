// More jumps in the air, each on a fresh press. A landing or a teleport gives them back.

cvar("sv_airjumps", 0, 0..=1000, "How many more jumps a player has in the air.");
variable("air_jumps_used", 0, "The air jumps made since the last landing or teleport.");
provide("spend");

fn on_jump_input() {
    // `stage.jumps` is already true if an earlier mod has a use for this press.
    if stage.fresh && !stage.jumps && !player.on_ground && spend() {
        stage.jumps = true;
        emit("air_jump");
    }
}

// Uses up an air jump, if one is left, and says whether it did.
fn spend() {
    if player.air_jumps_used >= cvars.sv_airjumps { return false; }
    player.air_jumps_used += 1;
    true
}

fn on_landing() { player.air_jumps_used = 0; }

fn on_teleport() { player.air_jumps_used = 0; }
