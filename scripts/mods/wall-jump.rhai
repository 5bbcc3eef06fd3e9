// A fresh press of jump in the air, next to a wall, kicks off that wall.

cvar("sv_walljump", false, "Jump in the air kicks off a wall.");
variable("wall_jump_ms", 0, "The time until the next wall jump, in milliseconds.");

const COOLDOWN_MS = 500;
const REACH = 8;    // units from the player's box
const PUSH = 200;   // units a second, away from the wall
const AROUND = [vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0)];

fn on_jump_input() {
    if !stage.fresh || stage.jumps || player.on_ground { return; }
    if !cvars.sv_walljump || player.wall_jump_ms > 0 { return; }
    let normal = nearest_wall();
    if normal.length() > 0 {
        // Speed into the wall is lost. Speed along it, or away from it, is kept.
        player.velocity += normal * (PUSH - min(player.velocity.dot(normal), 0));
        player.wall_jump_ms = COOLDOWN_MS;
        stage.jumps = true;
        emit("wall_jump", PUSH, normal);
    }
}

// The normal of the nearest wall within reach, or zero.
fn nearest_wall() {
    let nearest = trace(player.origin, player.origin);
    for direction in AROUND {
        let way = trace(player.origin, player.origin + direction * REACH);
        if flat(way.normal).length() > 0.95 && way.fraction < nearest.fraction { nearest = way; }
    }
    nearest.normal
}

fn on_timers() {
    if player.wall_jump_ms > 0 { player.wall_jump_ms = max(player.wall_jump_ms - stage.msec, 0); }
}
