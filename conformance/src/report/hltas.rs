//! A GoldSrc run as a `.hltas` script of plain frames.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use hltas::HLTAS;
use hltas::types::{AutoMovement, FrameBulk, Line, Properties};
use strafekit_core::{Command, Engine, Value, Vec3};

use crate::format::Evidence;
use crate::format::hltas::{PREAMBLE, SET_ORIGIN, cut_yaw, note, written_seconds, written_yaw};
use crate::play::{MoveKeys, Run, Trial};
use crate::source::{Error, Result};

/// The version of Bunnymod XT's strafing that a script asks for. Plain frames use none of it.
const HLSTRAFE_VERSION: u32 = 5;
/// The largest move that a command can hold.
const LONGEST_MOVE: f32 = 2047.0;

/// A run as a script for Bunnymod XT.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hltas {
    /// The script.
    pub text: String,
    /// What the run has and the script does not bring to the game, besides its world.
    pub omissions: Vec<String>,
}

impl Hltas {
    /// Writes a trial's run. Played in the same world from the same start, it gives the same states.
    ///
    /// # Errors
    /// If the run is Quake 3's, or has input that no script can give: a mod's button or command,
    /// or a state that its recording imposes.
    pub fn of(trial: &Trial, run: &Run) -> Result<Self> {
        refuse_what_cannot_be_given(trial, run)?;
        let omissions = omissions(trial, run);
        let has_signed_yaws = run.ticks.iter().any(|tick| tick.command.yaw < 0.0);
        let mut comments = vec![
            "Written by strafekit from its own simulation, and not tried in the game.".to_owned(),
            format!("{}{}", note::RULESET, trial.ruleset.description().name),
        ];
        comments.extend(has_signed_yaws.then(|| note::SIGNED_YAWS.to_owned()));
        comments.extend(omissions.iter().cloned());
        let comment = |text: String| Line::Comment(format!(" {}", text.replace(['\n', '\r'], " ")));
        let mut lines: Vec<_> = comments.into_iter().map(comment).collect();
        lines.extend(frames(trial, run).into_iter().map(Line::FrameBulk));

        let properties = Properties {
            hlstrafe_version: NonZeroU32::new(HLSTRAFE_VERSION),
            ..Properties::default()
        };
        let mut text = Vec::new();
        (HLTAS { properties, lines }.to_writer(&mut text)).map_err(Error::new)?;
        let text = String::from_utf8(text).map_err(Error::new)?;
        Ok(Self { text, omissions })
    }
}

fn refuse_what_cannot_be_given(trial: &Trial, run: &Run) -> Result<()> {
    if run.engine != Engine::GoldSrc {
        return Err(Error::new("only a GoldSrc run can be written as .hltas"));
    }
    for (tick, number) in run.ticks.iter().zip(1_usize..) {
        if let Some(input) = tick.mod_inputs.first() {
            return Err(Error::new(format!(
                "tick {number} has a mod's `{input}`, which a .hltas script cannot give"
            )));
        }
    }
    if let Evidence::Recorded(place, _) = &trial.scene.evidence
        && let given @ 1.. = trial.read_recording(place, &[])?.given_ticks()
    {
        return Err(Error::new(format!(
            "the recording gives the state on {given} of its ticks, which a .hltas script cannot do"
        )));
    }
    Ok(())
}

fn omissions(trial: &Trial, run: &Run) -> Vec<String> {
    let start = &trial.scene.start;
    let mut omissions = Vec::new();
    let of_start = [
        (start.velocity != Vec3::ZERO, "velocity"),
        (start.ducked, "duck"),
        (start.god, "god mode"),
        (!trial.scene.pending.own_cvars.is_empty(), "cvars"),
        (!trial.scene.pending.variables.is_empty(), "variables"),
        (start.long_jump, "long jump module"),
        (run.value(0, "health").number() != Some(100.0), "health"),
        (
            start.max_speed != trial.ruleset.description().conventions.max_speed,
            "max_speed",
        ),
    ];
    let of_start = Vec::from_iter(of_start.iter().filter(|it| it.0).map(|it| it.1));
    if !of_start.is_empty() {
        let list = of_start.join(", ");
        omissions.push(format!("a script cannot set the start's {list}"));
    }
    let is_ours = |name: &&str| name.starts_with("phys_") || name.starts_with("hl_");
    let changed = run.ticks.iter().flat_map(|tick| &tick.cvar_changes);
    let names = trial.cvars.iter().map(|(name, _)| &**name);
    let ours: BTreeSet<_> = names
        .chain(changed.map(|it| &*it.name))
        .filter(is_ours)
        .collect();
    omissions.extend(
        ours.iter()
            .map(|name| format!("the game has no cvar `{name}`")),
    );
    let rules = trial.ruleset.description();
    let is_built_in =
        strafekit_builtin::named(&rules.name).is_some_and(|it| it.description() == rules);
    if !trial.ruleset.script_names().is_empty() {
        omissions.push("a script cannot load the run's mods".to_owned());
    } else if !is_built_in {
        omissions.push(format!(
            "a script cannot carry the rules and defaults of this `{}`",
            rules.name
        ));
    }
    let mut count = |what: &str, has: fn(&Command) -> bool| match run
        .ticks
        .iter()
        .filter(|tick| has(&tick.command))
        .count()
    {
        0 => {}
        ticks => omissions.push(format!("on {ticks} of the ticks, {what}")),
    };
    count("the game would cut the yaw to 16 bits", |it| {
        !is_sendable(it.yaw)
    });
    count(
        "the game would cut a move to a whole number up to 2047",
        |it| {
            let moves = [it.forward, it.right, it.up];
            moves
                .iter()
                .any(|it| it.fract() != 0.0 || it.abs() > LONGEST_MOVE)
        },
    );
    omissions
}

/// Whether a client can send a yaw that gives the very same axes.
fn is_sendable(yaw: f32) -> bool {
    let sent = cut_yaw(written_yaw(yaw).into());
    yaw == sent || sent > 180.0 && yaw == sent - 360.0
}

fn frames(trial: &Trial, run: &Run) -> Vec<FrameBulk> {
    let (mut bulks, mut keys) = (Vec::<FrameBulk>::new(), MoveKeys::default());
    let setting = |name: &str, value: Value| format!("{name} {value}");
    let [x, y, z] = run.origin(0).to_array();
    let mut console = vec![PREAMBLE.to_owned(), format!("{SET_ORIGIN} {x} {y} {z}")];
    console.extend(trial.cvars.iter().map(|(name, it)| setting(name, *it)));
    for tick in &run.ticks {
        let command = &tick.command;
        let (movement_keys, speeds) = keys.spell([command.forward, command.right, command.up]);
        console.extend(
            tick.cvar_changes
                .iter()
                .map(|it| setting(&it.name, it.value)),
        );
        console.extend(speeds);
        if !is_sendable(command.yaw) {
            console.push(format!("{}{}", note::EXACT_YAW, command.yaw));
        }
        let mut bulk = FrameBulk::with_frame_time(written_seconds(command.msec).to_string());
        bulk.auto_actions.movement = Some(AutoMovement::SetYaw(written_yaw(command.yaw)));
        bulk.pitch = Some(command.pitch);
        bulk.movement_keys = movement_keys;
        bulk.action_keys.jump = command.jump;
        bulk.action_keys.duck = command.duck;
        bulk.action_keys.use_ = command.using;
        bulk.console_command = Some(console.join(";")).filter(|text| !text.is_empty());
        console.clear();

        let last = bulks.last_mut();
        bulk.frame_count = last.as_ref().map_or(NonZeroU32::MIN, |it| it.frame_count);
        match last {
            Some(last) if *last == bulk => last.frame_count = last.frame_count.saturating_add(1),
            _ => bulks.push(FrameBulk {
                frame_count: NonZeroU32::MIN,
                ..bulk
            }),
        }
    }
    bulks
}
