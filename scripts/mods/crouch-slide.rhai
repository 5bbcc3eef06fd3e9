// Landing ducked starts a slide with little friction. Standing up ends it early.

cvar("sv_crouchslide", false, "Landing ducked starts a slide with little friction.");
variable("slide_ms", 0, "What is left of a crouch slide, in milliseconds.");

const LASTS_MS = 600;
const FRICTION = 0.1;   // of the usual

fn on_landing() {
    if cvars.sv_crouchslide && player.ducked && stage.fall_speed > 0 {
        player.slide_ms = LASTS_MS;
        emit("crouch_slide", flat(player.velocity).length());
    }
}

fn on_timers() {
    if player.slide_ms > 0 {
        player.slide_ms = if player.ducked { max(player.slide_ms - stage.msec, 0) } else { 0 };
    }
}

fn on_friction() {
    if player.slide_ms > 0 && stage.medium == "ground" { stage.rate *= FRICTION; }
}
