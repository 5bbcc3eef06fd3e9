// A button that pushes the player the way that the move keys point, or ahead without any.

require("air-jump");

cvar("sv_dash", 0.0, 0..=2000, "The level speed that a dash adds. 0 is off.");
cvar("sv_dash_in_air", "free", ["free", "air_jump", "never"], "What a dash in the air costs.");
variable("dash_ms", 0, "The time until the next dash, in milliseconds.");
button("dash", "Dashes, on a fresh press.");
event("dash", #{ speed: 0, way: vec3(0, 0, 0) }, "The player dashed.");

const COOLDOWN_MS = 800;
const UP = vec3(0, 0, 1);

fn on_view() {
    if !pressed("dash") || cvars.sv_dash == 0 || player.dash_ms > 0 || player.health <= 0 { return; }
    if !player.on_ground && !pay_in_air() { return; }
    // The view's own forward has no level part when the player looks straight down.
    let ahead = cross(UP, stage.right);
    let wish = ahead * input.forward + stage.right * input.right;
    let way = unit(flat(if wish.length() > 0 { wish } else { ahead }));
    push_player(way * cvars.sv_dash);
    player.dash_ms = COOLDOWN_MS;
    emit("dash", #{ speed: cvars.sv_dash, way: way });
}

// Pays for a dash in the air, and says whether that could be done.
fn pay_in_air() {
    switch cvars.sv_dash_in_air {
        "free" => true,
        "air_jump" => air_jump::spend(),
        "never" => false,
    }
}

fn on_timers() {
    if player.dash_ms > 0 { player.dash_ms = max(player.dash_ms - stage.msec, 0); }
}
