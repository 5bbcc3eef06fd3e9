// A benchmark's ordinary mod: running straight ahead builds up a sprint, while breath lasts.

cvar("sv_sprint", 1.4, 1..=3, "Multiplies the wish speed in a sprint.");
cvar("sv_sprint_after_ms", 300, 0..=5000, "How long a run takes to become a sprint.");
cvar("sv_breath_ms", 3000, 1..=60000, "The longest sprint.");
variable("running_ms", 0, "How long the player has run straight ahead.");
variable("spent_ms", 0, "How much breath is gone.");
variable("sprinting", false, "The player sprints.");

const JUMP_COST_MS = 200;

fn runs_ahead() {
    input.forward > 0 && input.right == 0 && !player.ducked
}

fn on_timers() {
    if runs_ahead() {
        player.running_ms += stage.msec;
    } else {
        player.running_ms = 0;
    }
    let has_breath = player.spent_ms < cvars.sv_breath_ms;
    let sprints = has_breath && player.running_ms >= cvars.sv_sprint_after_ms;
    if sprints && !player.sprinting { emit("sprint"); }
    player.sprinting = sprints;
    if sprints {
        player.spent_ms += stage.msec;
    } else if player.spent_ms > 0 {
        player.spent_ms = max(player.spent_ms - stage.msec, 0);
    }
}

fn on_accelerate() {
    if player.sprinting && stage.medium == "ground" {
        stage.wish_speed *= cvars.sv_sprint;
    }
}

fn on_jump() {
    player.spent_ms += JUMP_COST_MS;
}
