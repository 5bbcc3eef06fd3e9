// The grenade launcher fires sticky bombs. One flies faster than a grenade, holds to the first
// surface that it meets, and explodes a set time after that.

const SPEED = 900.0;
// A bomb that meets nothing explodes at this age.
const FLIGHT_MS = 8000;

cvar("g_sticky_ms", 0, 0..=60000, "How long a sticky bomb holds before it explodes. With 0, grenades are grenades.");

fn on_launch() {
    if cvars.g_sticky_ms > 0 && stage.fired_by == "grenade" {
        stage.launch_speed = SPEED;
        stage.fuse_ms = FLIGHT_MS;
    }
}

fn on_bounce() {
    if cvars.g_sticky_ms == 0 { return; }
    stage.rests = true;
    // A door that moves into a stuck bomb meets it again, but by then the bomb has no speed.
    if stage.launch.length() > 0 {
        stage.fuse_ms = stage.age_ms + cvars.g_sticky_ms;
        emit("stick", 0, stage.normal);
    }
}
