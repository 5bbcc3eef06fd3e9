// Uses only what the C library declares: ducks all the time, and stops a rise 20 units up.

fn on_duck() { stage.held = true; }

fn on_moved() {
    if stage.from.z > 44 && stage.old_velocity.z > 0 && !player.on_ground {
        player.velocity.z = 0;
        emit("capped");
    }
}
