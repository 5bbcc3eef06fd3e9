//! Writes demos, as the games would of a case's run.

use std::path::Path;

use strafekit_conformance::{Case, Fit, Job, Options, Place, Plan, Run, Runner, Suite};
use strafekit_core::{EventKind, Typed, Value, Weapon, quake3::WeaponState};

/// Stands wherever a demo has a name or a message.
pub const NICKNAME: &str = "Nick\x1b[31mname";

/// A run-up, a jump with strafes, and a landing.
pub const LONG_JUMP: &str = "
input:
  - { ticks: 5 }
  - { ticks: 60, hold: [forward, right] }
  - { hold: [forward, jump] }
  - { ticks: 30, hold: [left], turn: 0.703125 }
  - { ticks: 20, hold: [right], turn: -1.40625 }
  - { ticks: 10, hold: [right, duck], turn: -0.703125 }
  - { ticks: 50 }
";

pub fn play(case: &str) -> Run {
    let suite = Suite::in_folder(Path::new(env!("CARGO_MANIFEST_DIR")));
    let case = Case::parse(&Place::on_disk("played.yaml"), case).unwrap();
    let runner = Runner::new(suite, Options::default()).unwrap();
    let job = Job::all_of("played", case).remove(0);
    match runner.plan(&job, Fit::SameRuleset).unwrap() {
        Plan::Ready(trials) => trials[0].run().unwrap(),
        Plan::Skipped(why) => panic!("{why}"),
    }
}

fn put(bytes: &mut [u8], at: usize, field: &[u8]) {
    bytes[at..at + field.len()].copy_from_slice(field);
}

fn put_floats(bytes: &mut [u8], at: usize, floats: &[f32]) {
    let field: Vec<_> = floats.iter().flat_map(|it| it.to_le_bytes()).collect();
    put(bytes, at, &field);
}

/// A Counter-Strike demo. `edit` gets each network frame, from its head on, with its tick.
pub fn goldsrc(run: &Run, map: &str, edit: impl Fn(usize, &mut [u8])) -> Vec<u8> {
    let mut demo = vec![0; 544];
    put(&mut demo, 0, b"HLDEMO\0\0\x05\0\0\0\x30");
    put(&mut demo, 16, map.as_bytes());
    put(&mut demo, 276, b"cstrike");
    let end_of_entry = [5, 0, 0, 0, 0, 0, 0, 0, 0];
    demo.extend(end_of_entry);
    let playback = demo.len() as u32;
    for tick in 1..=run.ticks.len() {
        let mut console = [0; 9 + 64];
        put(&mut console, 0, &[3]);
        put(&mut console, 9, NICKNAME.as_bytes());
        demo.extend(console);
        let mut frame = network_frame(run, tick);
        edit(tick, &mut frame);
        demo.extend(frame);
    }
    demo.extend(end_of_entry);
    let directory = demo.len() as u32;
    put(&mut demo, 540, &directory.to_le_bytes());
    demo.extend(2_u32.to_le_bytes());
    for (kind, offset) in [(0, 544), (1, playback)] {
        let mut entry = [0; 92];
        put(&mut entry, 0, &[kind]);
        put(&mut entry, 84, &offset.to_le_bytes());
        demo.extend(entry);
    }
    demo
}

/// The command is finer than the server had it, and the state coarser.
fn network_frame(run: &Run, tick: usize) -> Vec<u8> {
    let mut frame = vec![0; 9 + 468];
    put(&mut frame, 0, &[1]);
    put(&mut frame, 5, &(tick as u32).to_le_bytes());
    let (body, it) = (&mut frame[9..], run.ticks[tick - 1].command);
    let ducked = run.value(tick, "ducked") == Value::Flag(true);
    let finer = |key: f32| key * 1.003;
    body[84] = run.on_ground(tick).into();
    put_floats(
        body,
        92,
        &((run.velocity(tick) * 8.0).trunc() / 8.0).to_array(),
    );
    put_floats(
        body,
        104,
        &((run.origin(tick) * 128.0).trunc() / 128.0).to_array(),
    );
    put_floats(body, 124, &[if ducked { 12.0 } else { 17.0 }]);
    (body[144], body[238], body[452]) = (100, it.msec as u8, 1);
    put_floats(body, 240, &[it.pitch, it.yaw + 360.004]);
    let moves = match it.forward * it.right {
        0.0 => [it.forward, it.right],
        _ => [it.forward, it.right].map(finer),
    };
    put_floats(body, 252, &moves);
    body[266] = u8::from(it.jump) * 2 + u8::from(it.duck) * 4 + u8::from(it.using) * 32;
    put_floats(
        body,
        288,
        &[800.0, 75.0, 320.0, 0.0, 5.0, 10.0, 0.0, 4.0, 2.0],
    );
    put_floats(body, 332, &[1.0, 18.0, 2000.0]);
    put(body, 464, &(NICKNAME.len() as u32).to_le_bytes());
    frame.extend(NICKNAME.as_bytes());
    frame
}

/// A Quake 3 message being written.
struct Message {
    codes: Vec<&'static str>,
    bits: Vec<bool>,
}

impl Message {
    fn new() -> Self {
        let codes = include_str!("../../../src/format/demo/quake3/codes.txt");
        let (codes, bits) = (codes.split_whitespace().collect(), Vec::new());
        let mut message = Self { codes, bits };
        message.put(32, 0);
        message
    }

    fn put(&mut self, width: usize, number: i32) -> &mut Self {
        let plain = (0..width % 8).map(|bit| number >> bit & 1 == 1);
        self.bits.extend(plain);
        for shift in (width % 8..width).step_by(8) {
            let code = self.codes[(number >> shift & 255) as usize];
            self.bits.extend(code.bytes().map(|bit| bit == b'1'));
        }
        self
    }

    fn text(&mut self, text: &str) -> &mut Self {
        text.bytes().for_each(|byte| _ = self.put(8, byte.into()));
        self.put(8, 0)
    }

    fn float(&mut self, number: f32) -> &mut Self {
        match number.fract() == 0.0 && number.abs() < 4096.0 {
            true => self.put(1, 0).put(13, number as i32 + 4096),
            false => self.put(1, 1).put(32, number.to_bits() as i32),
        }
    }

    fn block(&mut self, sequence: usize) -> Vec<u8> {
        self.put(8, 8);
        let byte = |bits: &[bool]| bits.iter().rfold(0, |high, &bit| high << 1 | u8::from(bit));
        let bytes: Vec<_> = self.bits.chunks(8).map(byte).collect();
        let head = [sequence, bytes.len()].map(|int| (int as u32).to_le_bytes());
        [head.as_flattened(), &bytes].concat()
    }
}

/// A demo with these settings, and a snapshot of each tick that is `kept`.
pub fn quake3(run: &Run, settings: &str, kept: impl Fn(usize) -> bool) -> Vec<u8> {
    quake3_with(run, settings, kept, |_| Extras::default())
}

/// What a snapshot has and a run has no column for.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub has_haste: bool,
    pub has_teleported: bool,
    pub is_watching: bool,
    /// Those of DeFRaG's options.
    pub timer_bits: i32,
}

/// The same, with the `extras` after each tick.
pub fn quake3_with(
    run: &Run,
    settings: &str,
    kept: impl Fn(usize) -> bool,
    extras: impl Fn(usize) -> Extras,
) -> Vec<u8> {
    let mut start = Message::new();
    start.put(8, 2).put(32, 0);
    let server = format!("\\sv_hostname\\{NICKNAME}{settings}");
    start.put(8, 3).put(16, 0).text(&server);
    start.put(8, 3).put(16, 544).text(NICKNAME);
    start.put(8, 8).put(32, 0).put(32, 0);
    let mut demo = start.block(0);
    for (tick, sequence) in (1..=run.ticks.len()).filter(|&tick| kept(tick)).zip(1..) {
        let mut message = Message::new();
        message.put(8, 5).put(32, 0);
        message.text(&format!("chat \"{NICKNAME}\""));
        // The settings of the player come once, and later snapshots refer to the one before.
        let is_first = sequence == 1;
        message.put(8, 7).put(32, 0).put(8, (!is_first).into());
        message.put(8, 0).put(8, 0);
        put_player(&mut message, run, tick, is_first, &extras);
        // An entity with its second field changed.
        message.put(10, 70).put(1, 0).put(1, 1).put(8, 2);
        message.put(1, 0).put(1, 1).put(1, 1).float(0.5);
        demo.extend(message.put(10, 1023).block(sequence));
    }
    demo.extend([255; 8]);
    demo
}

fn put_player(
    message: &mut Message,
    run: &Run,
    tick: usize,
    is_first: bool,
    extras: impl Fn(usize) -> Extras,
) {
    let int = |name| run.value(tick, name).number().unwrap_or(0.0) as i32;
    let so_far = &run.ticks[..tick];
    let events = so_far.iter().flat_map(|tick| &tick.events);
    let jumps = events.filter(|event| event.kind == EventKind::Jump).count();
    let flags = [
        ("ducked", 1),
        ("jump_held", 2),
        ("landing_flag", 32),
        ("knockback_flag", 64),
    ];
    let weapon = Weapon::from_value(run.value(tick, "weapon")).unwrap();
    let phase = WeaponState::from_value(run.value(tick, "weapon_state")).unwrap();
    let floats = [
        (1, "x"),
        (2, "y"),
        (4, "vx"),
        (5, "vy"),
        (6, "view_yaw"),
        (7, "view_pitch"),
        (9, "z"),
        (10, "vz"),
    ];
    message.put(8, 42);
    for field in 0..42 {
        if let Some((_, name)) = floats.iter().find(|&&(at, _)| at == field) {
            let number = run.value(tick, name).number().unwrap();
            message.put(1, 1).float(number as f32);
            continue;
        }
        let (width, number) = match field {
            0 => (32, so_far.iter().map(|tick| tick.command.msec).sum()),
            8 => (16, int("weapon_ms")),
            12 => (16, int("timer_ms")),
            13 => (16, jumps as i32),
            16 | 18 => (8, 14),
            19 => (16, flags.iter().map(|&(name, bit)| int(name) * bit).sum()),
            20 => (10, 1023 - int("on_ground")),
            21 => (4, phase as i32),
            24 if is_first => (16, 800),
            22 => (16, 4 * i32::from(extras(tick).has_teleported)),
            25 if extras(tick - 1).has_haste => (16, 416),
            25 => (16, 320),
            34 => (8, 2 * i32::from(extras(tick).is_watching)),
            41 => (5, weapon as i32),
            _ => (0, 0),
        };
        message.put(1, (width > 0).into()).put(width, number);
    }
    let it = so_far[tick - 1].command;
    let keys = [
        (it.forward > 0.0, 1),
        (it.forward < 0.0, 2),
        (it.right < 0.0, 8),
        (it.right > 0.0, 16),
        (it.up > 0.0 || it.jump, 32),
        (it.up < 0.0 || it.duck, 64),
        (it.attack, 256),
    ];
    let keys = keys.iter().map(|&(down, bit)| i32::from(down) * bit).sum();
    message
        .put(1, 1)
        .put(1, 1)
        .put(16, 1 << 10 | 1 << 11 | 1 << 12 | 1 << 13);
    message
        .put(16, int("jump_timer_ms"))
        .put(16, int("double_jump_flag"))
        .put(16, extras(tick).timer_bits)
        .put(16, keys);
    message.put(1, 0).put(1, 1).put(16, 1 << weapon as i32);
    message.put(16, int("ammo")).put(1, 1).put(16, 1 << 3);
    message.put(32, extras(tick).has_haste.into());
}
