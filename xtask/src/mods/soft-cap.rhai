// A benchmark's ordinary mod: speed above a cap drains away, and the fall near a jump's top is slow.

cvar("sv_softcap", 450.0, 0..=5000, "The level speed above which drag sets in.");
cvar("sv_drag", 1.5, 0..=20, "The share of the excess that is lost in a second.");
cvar("sv_hang", 0.6, 0..=1, "Multiplies gravity near the top of a jump.");
variable("dragged", false, "The player is above the cap.");

const HANG_SPEED = 60.0;

fn drained(velocity, speed, seconds) {
    let excess = speed - cvars.sv_softcap;
    let kept = (speed - excess * cvars.sv_drag * seconds) / speed;
    vec3(velocity.x * kept, velocity.y * kept, velocity.z)
}

fn on_timers() {
    let velocity = player.velocity;
    let speed = flat(velocity).length();
    let is_over = speed > cvars.sv_softcap;
    if is_over {
        player.velocity = drained(velocity, speed, stage.msec / 1000.0);
    }
    if is_over != player.dragged {
        player.dragged = is_over;
        if is_over { emit("capped", speed); }
    }
}

fn on_gravity() {
    if !player.on_ground && abs(player.velocity.z) < HANG_SPEED {
        stage.pull *= cvars.sv_hang;
    }
}

fn on_friction() {
    if stage.medium == "ground" && player.dragged {
        stage.rate *= 0.5;
    }
}
