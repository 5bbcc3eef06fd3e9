// A hovercraft. It owns its whole tick: nothing of Quake 3's own move runs, only traces and the
// building blocks. The base supplies the map, its triggers and the player's box.

ruleset("hover", "vq3");

cvar("hover_height", 16.0, 1..=64, "How far above the floor the cushion holds a player, in units.");
cvar("hover_thrust", 3.0, 0..=100, "How many times the top speed the keys can gain in a second.");
cvar("hover_drag", 1.0, 0..=20, "The share of its speed that the cushion takes in a second.");

const LIFT = 100;   // units a second, with the cushion pressed flat
const HOP = 270;    // units a second

fn on_tick() {
    ride_cushion();
    let thrust = if player.on_ground { cvars.hover_thrust } else { cvars.hover_thrust / 3 };
    player.velocity = accelerate(player.velocity, wish(), cvars.g_speed, thrust, dt());
    if player.on_ground && input.jump { hop(); }
    slide(if player.on_ground { 0 } else { cvars.g_gravity });
}

// Within reach of a floor the craft follows it, and rises until the cushion is full.
fn ride_cushion() {
    // Looking a little further than the cushion reaches keeps a full one from letting go.
    let reach = cvars.hover_height + 1;
    let below = trace(player.origin, player.origin - vec3(0, 0, reach));
    let rides = below.normal.z > 0.7 && player.velocity.dot(below.normal) <= LIFT;
    if rides && !player.on_ground { emit("land", -player.velocity.z, below.normal); }
    player.on_ground = rides;
    if rides {
        let pressed = 1 - below.fraction * reach / cvars.hover_height;
        let along = clip(player.velocity, below.normal) * (1 - cvars.hover_drag * dt());
        player.velocity = along + below.normal * (LIFT * pressed);
    }
}

// Where the keys point, at length 1, or zero.
fn wish() {
    let yaw = to_radians(input.yaw);
    let ahead = vec3(cos(yaw), sin(yaw), 0);
    unit(ahead * input.forward + vec3(ahead.y, -ahead.x, 0) * input.right)
}

fn hop() {
    emit("jump", HOP, player.velocity);
    player.velocity.z = HOP;
    player.on_ground = false;
}
