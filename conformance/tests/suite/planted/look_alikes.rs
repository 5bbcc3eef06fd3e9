//! Faults that come near a constant or a mistake which the port does not have.

use strafekit_conformance::Findings;

use super::{Plants, has_constants, mistakes, slips};
use crate::harness::assert_says;

const IN_THE_AIR: &str =
    "        self.accelerate(*self.wish(forward, right, up), AIR_ACCELERATION)\n";

fn diagnose(starter: &str, edits: &[(&str, &str)]) -> Findings {
    let port = Plants::read(starter).port::<&str>(&[]);
    for (old, new) in edits {
        port.edit(old, new);
    }
    port.runner().diagnose().unwrap()
}

#[track_caller]
fn assert_finds(findings: &Findings, constants: &[(&str, f32)], named: &[&str]) {
    assert!(
        has_constants(findings, constants),
        "{:#?}",
        findings.constants
    );
    assert_eq!(Vec::from_iter(mistakes(findings)), named);
}

#[test]
fn a_stick_velocity_that_the_hop_cap_counts_is_no_other_hop_cap() {
    let last = "self.apply_half_gravity()\n        if self.on_ground:\n            self.velocity = self.velocity.with_z(";
    let findings = diagnose("goldsrc", &[(&format!("{last}0"), &format!("{last}-40"))]);
    assert_finds(&findings, &[], &["stick-velocity"]);
}

#[test]
fn a_cleared_fall_is_told_from_an_overclip_of_1_at_any_tick_length() {
    let cleared = "        if self.on_ground:\n            self.velocity = level(self.velocity)\n\n    def jump(";
    let findings = diagnose(
        "quake3",
        &[
            ("real(command[\"msec\"] * real(0.001))", "real(1 / 60)"),
            ("        self.snap_velocity()\n", ""),
            ("\n    def jump(", cleared),
        ],
    );
    assert_finds(
        &findings,
        &[],
        &["landing-clears-fall", "no-velocity-snap", "render-step"],
    );
}

/// At one tick length, a jump speed that is higher by a tick's gravity would do the same.
#[test]
fn a_jump_without_gravity_is_no_higher_jump_speed_even_if_no_tick_cvar_is_declared() {
    let findings = diagnose(
        "quake3",
        &[
            (", \"pmove_msec\"", ""),
            ("JUMP_SPEED = 270", "JUMP_SPEED = 283.7"),
            (
                "self.move((self.velocity + after) * 0.5, after)",
                "self.move(*[self.velocity if self.events else after] * 2)",
            ),
        ],
    );
    assert_finds(&findings, &[("phys_jump_speed", 283.7)], &["gravity-once"]);
}

#[test]
fn friction_that_is_higher_only_without_keys_is_no_other_friction() {
    let findings = diagnose(
        "quake3",
        &[
            (
                "self.ducked = up < 0",
                "self.ducked, self.coasts = up < 0, forward == right == 0",
            ),
            ("* FRICTION)", "* (11 if self.coasts else FRICTION))"),
        ],
    );
    assert_finds(&findings, &[], &[]);
    assert!(findings.unexplained.case.is_some());
}

#[test]
fn drag_in_the_air_is_no_speed_cap_and_no_other_acceleration() {
    let drag =
        format!("        self.velocity -= level(self.velocity) * (0.6 * self.dt)\n{IN_THE_AIR}");
    let findings = diagnose("quake3", &[(IN_THE_AIR, &drag)]);
    assert_finds(&findings, &[], &[]);
    assert!(findings.unexplained.case.is_some());
}

#[test]
fn centimetres_are_told_from_a_gravity_that_is_as_much_stronger() {
    let findings = diagnose(
        "goldsrc",
        &[("UNIT = 1.0", "UNIT = 2.54"), ("\"unit\": UNIT,", "")],
    );
    assert_eq!(
        (slips(&findings), findings.unit),
        (["unit".to_owned()].into(), 2.54)
    );
    assert_finds(&findings, &[], &[]);

    let findings = diagnose(
        "goldsrc",
        &[("cvars[\"sv_gravity\"]", "cvars[\"sv_gravity\"] * 2.54")],
    );
    assert!(findings.slips.is_empty());
    assert_finds(&findings, &[("sv_gravity", 2032.0)], &[]);
}

#[test]
fn a_controllers_skin_is_told_from_a_higher_origin() {
    let in_metres = ("UNIT = 1.0", "UNIT = 0.0254");
    let findings = diagnose("quake3", &[in_metres, ("GAP = 0.125 * UNIT", "GAP = 0.08")]);
    assert!(findings.slips.is_empty());
    assert_finds(&findings, &[], &["no-trace-gap"]);
    assert_says(&findings.mistakes[0].cause, "its width is 0.08");

    let findings = diagnose("quake3", &[in_metres, ("FEET = 24 * UNIT", "FEET = 0.7")]);
    assert_eq!(slips(&findings), ["origin".to_owned()].into());
    assert_finds(&findings, &[], &[]);
}

#[test]
fn a_very_low_speed_is_told_from_none() {
    let findings = diagnose("goldsrc", &[("cvars[\"sv_stopspeed\"]", "10")]);
    assert_finds(&findings, &[("sv_stopspeed", 10.0)], &[]);
    let findings = diagnose("quake3", &[("int(cvars[\"g_speed\"])", "7")]);
    assert_finds(&findings, &[("g_speed", 7.0)], &[]);
}

/// GoldSrc keeps a player on the ground who rises at 180 units a second or less.
#[test]
fn a_jump_that_is_too_weak_to_measure_is_said_to_be() {
    let findings = diagnose("goldsrc", &[("math.sqrt(2 * 800 * 45)", "8")]);
    assert_says(&findings.remarks.join("\n"), "the jump speed is given as 0");
}

#[test]
fn a_heavier_fall_is_no_other_gravity_and_does_not_hide_the_jump_speed() {
    let heavier = "real(self.gravity * (1.5 if height(self.velocity) < 0 else 1) * self.dt)";
    let findings = diagnose(
        "quake3",
        &[
            ("real(self.gravity * self.dt)", heavier),
            ("JUMP_SPEED = 270", "JUMP_SPEED = 280"),
        ],
    );
    assert_finds(&findings, &[("phys_jump_speed", 280.0)], &[]);
}

#[test]
fn the_run_speed_is_measured_though_the_acceleration_is_too_weak_to_reach_it() {
    let findings = diagnose(
        "quake3",
        &[
            ("int(cvars[\"g_speed\"])", "350"),
            ("GROUND_ACCELERATION = 10", "GROUND_ACCELERATION = 3.03"),
        ],
    );
    let planted = [("g_speed", 350.0), ("phys_ground_accel", 3.03)];
    assert_finds(&findings, &planted, &[]);
}

#[test]
fn a_first_tick_that_only_finds_the_ground_is_no_stale_flag() {
    let tick = "-> None:\n        self.events = []\n";
    let settling = format!(
        "{tick}        if not hasattr(self, 'has_settled'):
            self.has_settled, self.fall_speed = True, 0.0
            return self.find_ground()\n"
    );
    let findings = diagnose(
        "quake3",
        &[(tick, &settling), ("int(cvars[\"g_speed\"])", "1240")],
    );
    assert_finds(&findings, &[("g_speed", 1240.0)], &["settling-tick"]);
}

#[test]
fn an_air_cap_that_scales_the_gain_is_told_from_keys_that_are_only_on_or_off() {
    let ignores_the_weapon = ("start[\"max_speed\"]", "250");
    let gain = "self.air_acceleration * speed";
    let scaled = (gain, "self.air_acceleration * min(speed, AIR_CAP)");
    let findings = diagnose("goldsrc", &[ignores_the_weapon, scaled]);
    assert_finds(&findings, &[], &["air-cap-twice"]);

    let wish = "min(wanted.length(), self.speed_cap)";
    let whole = (wish, "self.speed_cap * (wanted.length() > 0)");
    let findings = diagnose("goldsrc", &[ignores_the_weapon, whole]);
    // GoldSrc slows a ducked player by weakening the keys.
    assert_finds(&findings, &[("phys_duck_scale", 1.0)], &[]);
}
