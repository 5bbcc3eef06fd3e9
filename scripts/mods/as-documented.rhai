// Quake 3 as its document reads, in four places where the engine does otherwise.
// The errata give each claim beside what really happens.

cvar("doc_rocket_cone", false, "CPM boosts only a rocket push within 45 degrees of level.");
cvar("doc_projectile_waits", false, "A projectile first moves on the tick after it is fired.");
cvar("doc_timer_blocks_knockback", false, "A hit does not push while the movement timer runs.");
cvar("doc_muzzle_snaps_once", false, "The muzzle is found from the true eye, and snapped once.");
variable("blast", vec3(0, 0, 0), "Where the last blast pushed, before any boost.");

const MUZZLE_DISTANCE = 14;

fn on_muzzle() {
    if cvars.doc_muzzle_snaps_once {
        let eye = player.origin + vec3(0, 0, player.eye_height);
        stage.position = truncate(eye + stage.forward * MUZZLE_DISTANCE);
    }
}

// It catches up on the next tick, so its first step is a frame plus the head start.
fn on_projectile_move() {
    if cvars.doc_projectile_waits && stage.age_ms == 0 { skip(); }
}

fn on_splash() {
    if cvars.doc_rocket_cone { player.blast = unit(stage.direction); }
}

fn on_knockback() {
    if cvars.doc_timer_blocks_knockback && player.timer_ms > 0 { skip(); }
    if cvars.doc_rocket_cone && stage.cause == "splash" {
        let is_steep = abs(player.blast.z) >= flat(player.blast).length();
        if is_steep { stage.direction = player.blast; }
    }
}
