// Holding jump hops on landing.

cvar("sv_autohop", false, "Holding jump hops on landing.");

fn on_jump_input() {
    if stage.held && cvars.sv_autohop && player.on_ground {
        stage.jumps = true;
    }
}
