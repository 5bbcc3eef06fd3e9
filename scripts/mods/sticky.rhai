// A button that throws a sticky bomb. It holds to the first surface that it meets, and explodes a
// set time after that. The ruleset's own weapons stay as they are.

cvar("g_sticky_ms", 0, 0..=60000, "How long a sticky bomb holds before it explodes. 0 is off.");
variable("sticky_wait_ms", 0, "The time until the next bomb, in milliseconds.");
button("sticky", "Throws a sticky bomb, on a fresh press.");

// One that meets nothing explodes at the end of its fuse.
projectile(
    "bomb",
    #{ speed: 900, gravity: 800, bounce: 0, fuse_ms: 8000, damage: 100, radius: 150 },
    "They hold to what they meet.",
);

const COOLDOWN_MS = 400;

fn on_view() {
    if !pressed("sticky") || cvars.g_sticky_ms == 0 || player.sticky_wait_ms > 0 || player.health <= 0 { return; }
    fire_projectile("bomb", player.origin + vec3(0, 0, player.eye_height), stage.forward);
    player.sticky_wait_ms = COOLDOWN_MS;
}

fn on_timers() {
    if player.sticky_wait_ms > 0 { player.sticky_wait_ms = max(player.sticky_wait_ms - stage.msec, 0); }
}

fn on_bounce() {
    if !projectile_is("bomb") { return; }
    stage.rests = true;
    stage.fuse_ms = stage.age_ms + cvars.g_sticky_ms;
    emit("stick", 0, stage.normal);
}
