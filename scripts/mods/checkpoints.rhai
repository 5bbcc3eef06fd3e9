// Commands to save a place and go back to it, for practice. Going back is a teleport, so other
// mods see it: `air-jump` gives its jumps back.

const MOST = 8;

cvar("sv_checkpoints", 0, 0..=MOST, "How many checkpoints a player keeps. 0 is off.");
list("saved_origins", "Vec3", MOST, "Where each checkpoint is, from the oldest.");
list("saved_velocities", "Vec3", MOST, "The velocity at each.");
list("saved_ducked", "bool", MOST, "Whether the player was ducked at each.");
command("saveloc", "Saves a checkpoint. If there is no room, the oldest is forgotten.");
command("loadloc", [1..=MOST], "Goes back to a checkpoint. The oldest is 1.");
event("checkpoint_saved", #{ number: 0, place: vec3(0, 0, 0) }, "A checkpoint was saved.");
event("checkpoint_missing", #{ number: 0 }, "There is no such checkpoint to go back to.");

fn saveloc() {
    if cvars.sv_checkpoints == 0 || player.health <= 0 { return; }
    while player.saved_origins.len() >= cvars.sv_checkpoints {
        player.saved_origins.remove(0);
        player.saved_velocities.remove(0);
        player.saved_ducked.remove(0);
    }
    player.saved_origins.push(player.origin);
    player.saved_velocities.push(player.velocity);
    player.saved_ducked.push(player.ducked);
    emit("checkpoint_saved", #{ number: player.saved_origins.len(), place: player.origin });
}

fn loadloc(number) {
    if cvars.sv_checkpoints == 0 || player.health <= 0 { return; }
    if number > player.saved_origins.len() {
        emit("checkpoint_missing", #{ number: number });
        return;
    }
    let index = number - 1;
    // A standing player might not fit where a ducked one was.
    if player.saved_ducked[index] { player.ducked = true; }
    teleport(player.saved_origins[index], player.saved_velocities[index]);
}
