// A ruleset over VQ3 that changes most kinds of value, and calls every function on numbers.

ruleset("arcade", "vq3");
set_default("g_gravity", 400);

variable("checks", 0, "How many of the functions gave the right answer.");

fn near(found, wanted) { if abs(found - wanted) < 0.001 { 1 } else { 0 } }

fn right_answers() {
    let x = vec3(1, 0, 0);
    let answers = [
        [to_int(2.9), 2], [to_float(3), 3], [min(1, 2), 1], [max(1.5, 2), 2], [clamp(5, 0, 3), 3],
        [floor(1.5), 1], [ceiling(1.5), 2], [round(2.5), 2], [sqrt(9), 3], [ln(exp(2)), 2],
        [to_degrees(PI()), 180], [sin(to_radians(30)), 0.5], [cos(0), 1], [tan(PI() / 4), 1],
        [asin(1), PI() / 2], [acos(1), 0], [atan(1, 1), PI() / 4], [1 / 2, 0.5],
        [unit(x * 5).dot(x), 1], [cross(x, vec3(0, 1, 0)).z, 1], [truncate(x * 1.9).x, 1],
        [clip(vec3(7, 0, -1), vec3(0, 0, 1)).x, 7], [accelerate(x * 0, x, 100, 10, 0.01).x, 10],
    ];
    let count = 0;
    for pair in answers { count += near(pair[0], pair[1]); }
    count
}

fn on_command() { if stage.attack { stage.attack = false; stage.jump = true; } }
fn on_jump() { stage.launch.z = 200; player.checks = right_answers(); }
fn on_friction() { if stage.medium == "ground" { stage.rate *= 0.5; } }
fn on_accelerate() { stage.wish_speed = min(stage.wish_speed, cvars.g_speed / 2); }
fn on_step() { stage.steps = false; }
fn on_fall_damage() { skip(); }
