//! Commands as the `input` of a case, for the cases that the program writes.

use std::fmt::Write;

use strafekit_core::{Command, Engine, Weapon};

use crate::format::profile;

/// The key `input`, with steps that give just these commands to a player who starts with `weapon`.
pub(crate) fn input_text(commands: &[Command], weapon: Weapon, engine: Engine) -> String {
    let mut text = String::from("input:\n");
    let mut before = Command {
        select: weapon,
        ..Command::default()
    };
    for same in commands.chunk_by(|a, b| a == b) {
        _ = writeln!(text, "  - {}", step(&same[0], same.len(), &before, engine));
        before = same[0];
    }
    text
}

fn step(command: &Command, ticks: usize, before: &Command, engine: Engine) -> String {
    let (jump, duck) = (profile(engine).pressed)(command);
    let mut by_keys = Command::default();
    (profile(engine).press)(&mut by_keys, jump, duck);
    let has_raw_up = command.up != by_keys.up;
    let buttons = [
        (jump && !has_raw_up, "jump"),
        (duck && !has_raw_up, "duck"),
        (command.attack, "attack"),
        (command.using, "use"),
    ];
    let held = Vec::from_iter(buttons.iter().filter(|it| it.0).map(|it| it.1)).join(", ");
    let Command {
        msec,
        forward,
        right,
        up,
        pitch,
        yaw,
        select,
        ..
    } = *command;
    let entries = [
        (true, format!("ticks: {ticks}")),
        (msec != before.msec, format!("msec: {msec}")),
        (!held.is_empty(), format!("hold: [{held}]")),
        (forward != 0.0, format!("forward: {forward}")),
        (right != 0.0, format!("right: {right}")),
        (has_raw_up, format!("up: {up}")),
        (pitch != before.pitch, format!("pitch: {pitch}")),
        (yaw != before.yaw, format!("yaw: {yaw}")),
        (
            select != before.select && select != Weapon::None,
            format!("select: {select}"),
        ),
    ];
    let said = entries.into_iter().filter(|it| it.0).map(|it| it.1);
    format!("{{ {} }}", Vec::from_iter(said).join(", "))
}
