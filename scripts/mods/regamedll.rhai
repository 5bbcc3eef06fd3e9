// What ReGameDLL_CS adds to Counter-Strike's movement: five cvars, and more kinds of teleporter.
// List it before other mods that change a jump or a walk, since it works those out afresh.

const USUAL_JUMP_HEIGHT = 45.0;
// Twice the usual gravity. A jump's speed does not follow `sv_gravity`.
const SPEED_SQUARED_PER_UNIT = 1600.0;
const STANDING_EYE_HEIGHT = 17.0;

// The `spawnflags` of a `trigger_teleport`.
const KEEPS_VIEW = 256;
const KEEPS_VELOCITY = 512;
const TURNS_VELOCITY = 1024;

// The server takes any number for these.
const ANY = -100000..=100000;

cvar("sv_enablebunnyhopping", 0.0, ANY, "Above 0, a fast jump keeps its speed.");
cvar("sv_autobunnyhopping", 0.0, ANY, "Above 0, holding jump hops on landing.");
cvar("mp_jump_height", USUAL_JUMP_HEIGHT, ANY, "How high a rested player jumps under a gravity of 800.");
cvar("mp_stamina_restore_rate", 0.0, ANY, "Above 0, stamina slows a walker as it would at this frame rate.");
cvar("mp_unduck_method", 0.0, ANY, "Unless 0, a duck that is given up ends in place: there is no double duck.");

fn on_jump_input() {
    if cvars.sv_autobunnyhopping > 0 && stage.held && player.on_ground {
        stage.jumps = true;
    }
}

fn on_jump() {
    if cvars.sv_enablebunnyhopping > 0 {
        stage.launch = vec3(player.velocity.x, player.velocity.y, stage.launch.z);
    }
    if cvars.mp_jump_height != USUAL_JUMP_HEIGHT {
        let rested_speed = sqrt(SPEED_SQUARED_PER_UNIT * max(cvars.mp_jump_height, 0.0));
        stage.launch.z = rested_speed * stage.stamina_factor;
    }
}

fn on_accelerate() {
    if cvars.mp_stamina_restore_rate > 0 && stage.medium == "ground" && player.stamina > 0 {
        // Dividing twice rounds as the server does.
        let frames = dt() / (1 / cvars.mp_stamina_restore_rate);
        let kept = stage.stamina_factor ** frames;
        player.velocity = stage.prior_velocity * vec3(kept, kept, 1);
    }
}

fn on_hull_change() {
    if cvars.mp_unduck_method != 0 && !stage.ducks && player.in_duck {
        player.in_duck = false;
        player.duck_ms = 0;
        player.eye_height = STANDING_EYE_HEIGHT;
        skip();
    }
}

fn on_teleport() {
    let gate = stage.entity;
    let landmark = find_entity(entity_key(gate, "landmark"));
    if landmark >= 0 {
        let offset = player.origin - entity_vector(landmark, "origin");
        let arrival = find_entity(entity_key(gate, "target"));
        stage.destination = entity_vector(arrival, "origin") + offset;
    }
    if entity_has_flag(gate, KEEPS_VELOCITY) {
        stage.launch = player.velocity;
        stage.base_velocity = player.base_velocity;
        if entity_has_flag(gate, TURNS_VELOCITY) {
            let speed = flat(player.velocity).length();
            let yaw = to_radians(stage.yaw);
            stage.launch = vec3(speed * cos(yaw), speed * sin(yaw), player.velocity.z);
        }
    }
    if entity_has_flag(gate, KEEPS_VIEW) {
        stage.pitch = player.pitch;
        stage.yaw = player.yaw;
    }
}
