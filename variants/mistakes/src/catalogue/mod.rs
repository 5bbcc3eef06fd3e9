//! Every mistake, by topic. `mistakes.yaml` has their words, and the modules have their forms.

mod acceleration;
mod collision;
mod controllers;
mod gravity;
mod ground;
mod grounding;
mod knockback;
mod numbers;
mod weapons;

use std::sync::LazyLock;

use serde::Deserialize;

use crate::Form;

const EVERY_GAME: &[&str] = &["vq3", "cpm", "goldsrc-kz", "half-life"];
pub(crate) const QUAKE3: &[&str] = &["vq3", "cpm"];
const VQ3: &[&str] = &["vq3"];
const CPM: &[&str] = &["cpm"];
const GOLDSRC: &[&str] = &["goldsrc-kz", "half-life"];
const COUNTER_STRIKE: &[&str] = &["goldsrc-kz"];
const HALF_LIFE: &[&str] = &["half-life"];

/// Something that ports get wrong.
#[non_exhaustive]
pub struct Mistake {
    /// Its name in reports, such as `snap-truncates`.
    pub name: &'static str,
    /// How it shows in play.
    pub symptom: &'static str,
    /// What the original does.
    pub rule: &'static str,
    /// The ids of the conformance suite's claims that bear on the rule, if any do.
    pub claims: &'static [&'static str],
    /// The ways of making it.
    pub forms: Vec<Form>,
}

/// The mistakes in one part of the physics.
#[non_exhaustive]
pub struct Topic {
    /// That part's name.
    pub title: &'static str,
    /// Its mistakes.
    pub mistakes: Vec<Mistake>,
}

/// Every topic, from the most basic on.
#[must_use]
pub fn catalogue() -> &'static [Topic] {
    static TEXTS: LazyLock<Vec<TopicText>> = LazyLock::new(|| {
        serde_yaml::from_str(include_str!("mistakes.yaml")).expect("mistakes.yaml is valid")
    });
    static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| TEXTS.iter().map(topic).collect());
    &TOPICS
}

/// Every mistake, in the order of the [`catalogue`].
pub fn mistakes() -> impl Iterator<Item = &'static Mistake> {
    catalogue().iter().flat_map(|topic| &topic.mistakes)
}

/// The mistake of that name.
#[must_use]
pub fn named(name: &str) -> Option<&'static Mistake> {
    mistakes().find(|mistake| mistake.name == name)
}

/// A [`Topic`] in `mistakes.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TopicText {
    title: String,
    mistakes: Vec<MistakeText>,
}

/// A [`Mistake`] there.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakeText {
    name: String,
    symptom: String,
    rule: String,
    #[serde(default)]
    claims: Vec<String>,
}

fn topic(TopicText { title, mistakes }: &'static TopicText) -> Topic {
    let mistake = |text: &'static MistakeText| Mistake {
        name: &text.name,
        symptom: &text.symptom,
        rule: &text.rule,
        claims: Vec::from_iter(text.claims.iter().map(String::as_str)).leak(),
        forms: forms(&text.name),
    };
    let mistakes = mistakes.iter().map(mistake).collect();
    Topic { title, mistakes }
}

fn forms(mistake: &str) -> Vec<Form> {
    match mistake {
        "render-step" => numbers::render_step(),
        "gravity-once" => gravity::gravity_once(),
        "no-velocity-snap" => numbers::no_velocity_snap(),
        "snap-truncates" => numbers::snap_truncates(),
        "snap-floors" => numbers::snap_floors(),
        "snap-ties-away" => numbers::snap_ties_away(),
        "wrong-precision" => numbers::wrong_precision(),
        "raw-angles" => numbers::raw_angles(),
        "diagonal-faster" => acceleration::diagonal_faster(),
        "air-cap-twice" => acceleration::air_cap_twice(),
        "friction-before-jump" => acceleration::friction_before_jump(),
        "no-edge-friction" => acceleration::no_edge_friction(),
        "stamina-per-second" => acceleration::stamina_per_second(),
        "flat-bhop-cap" => acceleration::flat_bhop_cap(),
        "accelerate-before-friction" => controllers::accelerate_before_friction(),
        "speed-cap" => controllers::speed_cap(),
        "auto-hop" => controllers::auto_hop(),
        "stick-velocity" => grounding::stick_velocity(),
        "stale-ground" => grounding::stale_ground(),
        "settling-tick" => controllers::settling_tick(),
        "ground-by-contact" => ground::ground_by_contact(),
        "slope-limit-45" => ground::slope_limit_45(),
        "landing-clears-fall" => ground::landing_clears_fall(),
        "slope-slows-walk" => ground::slope_slows_walk(),
        "duck-from-the-feet" => ground::duck_from_the_feet(),
        "jump-before-unduck" => ground::jump_before_unduck(),
        "damage-on-touch" => ground::damage_on_touch(),
        "round-hull" => collision::round_hull(),
        "no-trace-gap" => collision::no_trace_gap(),
        "velocity-not-clipped" => collision::velocity_not_clipped(),
        "overclip-one" => collision::overclip_one(),
        "unit-crease" => collision::unit_crease(),
        "step-on-ground-only" => collision::step_on_ground_only(),
        "no-skim" => collision::no_skim(),
        "cooldown-reset" => weapons::cooldown_reset(),
        "early-switch" => weapons::early_switch(),
        "muzzle-unsnapped" => weapons::muzzle_unsnapped(),
        "missile-timing" => weapons::missile_timing(),
        "splash-box" => knockback::splash_box(),
        "no-lift" => knockback::no_lift(),
        "push-from-health-loss" => knockback::push_from_health_loss(),
        "timer-blocks-push" => knockback::timer_blocks_push(),
        "landing-clears-knockback" => knockback::landing_clears_knockback(),
        "cpm-boost-misplaced" => knockback::cpm_boost_misplaced(),
        _ => panic!("mistakes.yaml names `{mistake}`, which has no forms"),
    }
}
