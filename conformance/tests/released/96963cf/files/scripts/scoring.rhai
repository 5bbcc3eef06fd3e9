// Scores jumps. Its names are plain words, which a later strafekit may want for itself.

cvar("points", 10, 0..=100, "The score for a jump.");
cvar("long_jump_least", 50.0, 0..=1000, "The shortest jump that counts as long, in units.");
cvar("announce", true, "Prints the score.");

variable("score", 0, "The points so far.");
variable("running", false, "A jump is being measured.");
variable("strafes", 0, "The changes of side in this jump.");
variable("side", 0.0, "The last sideways key.");
variable("takeoff", vec3(0, 0, 0), "Where the jump began.");
variable("distance_jumped", 0.0, "The length of the last jump.");
variable("air_time", 0.0, "The seconds of this jump.");

const DEPTH = 64;

fn on_jump() {
    player.running = player_index() == 0;
    player.takeoff = player.origin;
    player.strafes = 0;
    emit("start", flat(stage.launch).length(), player.origin);
}

fn on_timers() {
    if !player.running { return; }
    player.air_time += dt();
    if input.right != 0 && input.right != player.side {
        player.strafes += 1;
        emit("strafe");
    }
    player.side = input.right;
}

fn on_landing() {
    if player.running && is_above_a_floor() { finish(stage.normal); }
}

fn is_above_a_floor() {
    let below = player.origin - vec3(0, 0, DEPTH);
    let whole = trace(player.origin, below);
    let point = trace_point(player.origin, below);
    whole.hit && !whole.slick && !whole.all_solid && !point.start_solid
        && whole.fraction < point.fraction && point.normal.z > 0.7 && point.end.z < whole.end.z
}

fn jump_length() { length(flat(player.origin - player.takeoff)) }

fn finish(normal) {
    player.running = false;
    player.distance_jumped = jump_length();
    player.score += cvars.points;
    if jump_length() >= cvars.long_jump_least { emit("long_jump", jump_length(), normal); }
    emit("finish", player.score);
    if cvars.announce { print(`score ${player.score}`); }
}
