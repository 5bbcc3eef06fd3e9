// CPM, as DeFRaG 1.91 plays it, written over VQ3. It matches every CPM recording to the bit.

ruleset("cpm", "vq3");

// What DeFRaG changes in either of its physics, and which map entities it keeps in this one.
set_default("g_defrag", true);
set_default("df_cpm_entities", true);

set_default("phys_ground_accel", 15);
set_default("phys_slick_accel", 15);
set_default("phys_water_friction", 0.5);
set_default("phys_water_accel", 5);
set_default("phys_swim_factor", 0.54);
set_default("phys_wade_factor", 0.585);
set_default("weapon_drop_ms", 0);
set_default("weapon_raise_ms", 0);
set_default("weapon_rocket_speed", 1000);

cvar("cpm_air_stop_accel", 2.5, 0..=10_000, "Acceleration in the air against the motion.");
cvar("cpm_strafe_accel", 70.0, 0..=10_000, "Acceleration in the air with a side key alone.");
cvar("cpm_strafe_speed", 30.0, 0..=100_000, "The most wish speed in the air with a side key alone.");
cvar("cpm_air_control", 4800.0, 0..=1_000_000, "How strongly forward or back alone steers in the air.");
cvar("cpm_ramp_jump", true, "A jump adds to upward speed instead of replacing it.");
cvar("cpm_double_jump_ms", 400, 0..=60_000, "How soon after a jump the next is a double jump, in milliseconds.");
cvar("cpm_double_jump_speed", 100.0, 0..=100_000, "The upward speed that a double jump adds.");
cvar("cpm_step_rise_speed", 370.0, 0..=100_000, "The most upward speed at which a player who has just jumped still takes a step.");
cvar("cpm_rocket_boost", 1.2, 0..=100, "Multiplies the level part of the push from the splash of one's own rocket.");
cvar("cpm_item_reach", 66.0, 0..=68, "How far above an item a player can take it, in units.");

variable("jump_timer_ms", 0, "What is left of the time for a double jump, in milliseconds. It can end below 0.");
variable("double_jump_flag", false, "The last jump was a double jump, and its timer has not run out.");

// In the air a player brakes harder, and a side key alone turns sharply.
fn on_accelerate() {
    if stage.medium != "air" { return; }
    if input.forward == 0 && input.right != 0 {
        stage.rate = cvars.cpm_strafe_accel;
        stage.wish_speed = min(stage.wish_speed, cvars.cpm_strafe_speed);
    } else if player.velocity.dot(stage.direction) < 0 {
        stage.rate = cvars.cpm_air_stop_accel;
    }
}

// Forward or back alone bends the flight toward the view, at no cost in speed.
fn on_steer() {
    if input.forward == 0 || input.right != 0 { return; }
    let speed = flat(player.velocity).length();
    let heading = flat(player.velocity).unit();
    let alignment = heading.dot(stage.direction);
    if alignment > 0 {
        let pull = cvars.cpm_air_control * alignment * alignment * dt();
        heading = flat(heading * speed + stage.direction * pull).unit();
    }
    // Even with no turn, this can change the low bits.
    player.velocity = vec3(heading.x * speed, heading.y * speed, player.velocity.z);
}

// The double-jump flag outlives the timer by one tick.
fn on_timers() {
    if player.jump_timer_ms > 0 {
        player.jump_timer_ms -= stage.msec;
    } else {
        player.double_jump_flag = false;
    }
}

// A jump keeps upward speed, and is stronger soon after another.
fn on_jump() {
    if cvars.cpm_ramp_jump && player.velocity.z > 0 {
        stage.launch.z += player.velocity.z;
    }
    if player.jump_timer_ms > 0 {
        stage.launch.z += cvars.cpm_double_jump_speed;
        player.double_jump_flag = true;
    }
    player.jump_timer_ms = cvars.cpm_double_jump_ms;
}

// A player who has just jumped can step up while rising.
fn on_step() {
    if player.jump_timer_ms > 0 && player.velocity.z <= cvars.cpm_step_rise_speed {
        stage.steps = true;
    }
}

// A double jump keeps its climb on a stair, where a plain one loses it.
fn on_step_down() {
    if player.double_jump_flag {
        stage.clipped.z = player.velocity.z;
        stage.silent = true;
    }
}

// The splash of one's own rocket pushes harder sideways, at any angle.
fn on_knockback() {
    if stage.own && stage.fired_by == "rocket" && stage.cause == "splash" {
        stage.direction *= vec3(cvars.cpm_rocket_boost, cvars.cpm_rocket_boost, 1);
    }
}

// Items can be taken from higher above them.
fn on_item_reach() { stage.high.z = cvars.cpm_item_reach; }

// A new life has made no jump.
fn on_respawn() {
    player.jump_timer_ms = 0;
    player.double_jump_flag = false;
}
