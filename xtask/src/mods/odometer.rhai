// A benchmark's ordinary mod: it keeps the figures that a speed display shows.

cvar("sv_milestone", 1000.0, 1..=100000, "The distance between two reports.");
variable("last_place", vec3(0, 0, 0), "Where the last move ended.");
variable("has_moved", false, "There has been a move.");
variable("travelled", 0.0, "The level distance since the last report.");
variable("best_speed", 0.0, "The highest level speed.");
variable("airborne_ms", 0, "The time since the player left the ground.");
variable("hops", 0, "The jumps so far.");

fn on_timers() {
    if player.on_ground {
        player.airborne_ms = 0;
    } else {
        player.airborne_ms += stage.msec;
    }
}

fn on_moved() {
    let place = player.origin;
    if player.has_moved {
        player.travelled += flat(place - player.last_place).length();
    }
    player.last_place = place;
    player.has_moved = true;

    let speed = flat(player.velocity).length();
    if speed > player.best_speed {
        player.best_speed = speed;
    }
    if player.travelled >= cvars.sv_milestone {
        player.travelled -= cvars.sv_milestone;
        emit("milestone", player.best_speed);
    }
}

fn on_jump() {
    player.hops += 1;
}
