//! GoldSrc's `.dem`: a header, frames of several kinds, and last a directory.
//!
//! Only network frames matter. Each has a command, the state after it and the movement cvars.

use std::io::{self, Read, SeekFrom};

use strafekit_core::{Command, Engine, Value, Vec3};

use super::{Demo, Frame, Stop, commonest, plain_name};
use crate::format::Given;
use crate::source::{Error, Result, Seekable, limits};

pub(super) const MAGIC: &[u8] = b"HLDEMO\0\0";

const DEMO_PROTOCOL: i32 = 5;
const NETWORK_PROTOCOL: i32 = 48;
const HEADER_BYTES: usize = 544;
const ENTRY_BYTES: usize = 92;
/// A frame's kind, time and number.
const FRAME_HEAD_BYTES: usize = 9;
/// A network frame's body, less the server's messages.
const NETWORK_BYTES: usize = 468;
const END_OF_ENTRY: u8 = 5;

const DUCKED_EYES: f32 = 12.0;
/// The speed cap with the knife, in units a second.
const KNIFE_SPEED: f32 = 250.0;
/// A gain of upward speed that only a jump gives, in units a second.
const LEAST_JUMP: f32 = 150.0;

/// Where a network frame has each cvar.
const CVARS: [(&str, usize); 11] = [
    ("sv_gravity", 288),
    ("sv_stopspeed", 292),
    ("sv_maxspeed", 296),
    ("sv_accelerate", 304),
    ("sv_airaccelerate", 308),
    ("sv_friction", 316),
    ("edgefriction", 320),
    ("sv_bounce", 332),
    ("sv_stepsize", 336),
    ("sv_maxvelocity", 340),
    ("sv_rollangle", 388),
];

/// The folders of the games that have Counter-Strike's movement.
const COUNTER_STRIKE: [&str; 2] = ["cstrike", "czero"];
/// Half-Life's folder. Other games are made from its code, so its rules are the nearest to theirs.
const HALF_LIFE: &str = "valve";

/// The bits of each of the [`CVARS`], which can be counted and compared whatever they are.
type Cvars = [u32; CVARS.len()];

/// Little-endian fields at fixed offsets. Those past the end read as 0.
#[derive(Clone, Copy)]
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn bytes<const N: usize>(self, at: usize) -> [u8; N] {
        let found = self.0.get(at..).and_then(<[u8]>::first_chunk);
        found.copied().unwrap_or([0; N])
    }

    fn int(self, at: usize) -> i32 {
        i32::from_le_bytes(self.bytes(at))
    }

    /// A length or an offset, unless it is negative.
    fn size(self, at: usize) -> Option<u64> {
        self.int(at).try_into().ok()
    }

    fn float(self, at: usize) -> f32 {
        f32::from_le_bytes(self.bytes(at))
    }

    fn vector(self, at: usize) -> Vec3 {
        Vec3::from([0, 4, 8].map(|axis| self.float(at + axis)))
    }

    fn text(self, at: usize) -> &'a [u8] {
        const TEXT_BYTES: usize = 260;
        let padded = self.0.get(at..at + TEXT_BYTES).unwrap_or_default();
        padded.split(|&byte| byte == 0).next().unwrap_or_default()
    }
}

/// What is kept of a network frame.
struct Packet {
    frame: Frame,
    number: i32,
    cvars: Cvars,
    /// The length of the command's move before the network cut it, in units a second.
    move_length: f32,
    /// How many commands the server has yet to acknowledge.
    commands_ahead: i32,
}

pub(super) fn read(file: &mut dyn Seekable) -> Result<Demo> {
    let mut header = [0; HEADER_BYTES];
    if let Err(error) = file.read_exact(&mut header) {
        let cause = Stop::from(error).cause();
        return Err(Error::new(format!("{cause} within its header")));
    }
    let header = Fields(&header);
    if header.int(8) != DEMO_PROTOCOL {
        return Err(Error::new(format!(
            "this is GoldSrc demo protocol {}, and only {DEMO_PROTOCOL} can be read",
            header.int(8)
        )));
    }
    let mut packets = Vec::new();
    let stop = read_playback(file, header, &mut packets).err();
    let warnings = Stop::warnings(stop, packets.len())?;
    refuse_without_commands(&packets)?;

    let cvars = commonest(packets.iter().map(|packet| packet.cvars)).unwrap_or_default();
    let named = CVARS.iter().zip(cvars.map(f32::from_bits));
    let msec = packets.iter().map(|packet| packet.frame.command.msec);
    let mut demo = Demo {
        engine: Engine::GoldSrc,
        ruleset: "goldsrc-kz",
        map: plain_name(header.text(16)),
        cvars: named.map(|(cvar, it)| (cvar.0, Value::Float(it))).collect(),
        tick_ms: commonest(msec).unwrap_or_default(),
        warnings,
        gravity: f32::from_bits(cvars[0]),
        max_speed: speed_cap(&packets),
        timed_runs: Vec::new(),
        has_long_jump: false,
        frames: Vec::new(),
    };
    note_doubts(&mut demo, header, &packets);
    demo.frames = frames(packets, cvars);
    choose_rules(&mut demo, &plain_name(header.text(276)).to_lowercase());
    Ok(demo)
}

fn note_doubts(demo: &mut Demo, header: Fields, packets: &[Packet]) {
    let mut warn = |warning: &str| demo.warnings.push(warning.to_owned());
    if header.int(12) != NETWORK_PROTOCOL {
        warn("the demo is from another version of the engine, whose movement may differ");
    }
    if commonest(packets.iter().map(|packet| packet.commands_ahead)) > Some(1) {
        warn("the demo was played on a remote server, so its states are the client's predictions");
    }
    let rolls = |&Packet {
                     cvars: [.., roll], ..
                 }: &Packet| f32::from_bits(roll) != 0.0;
    if packets.iter().any(rolls) {
        warn("the demo has an sv_rollangle, which the ruleset leaves out");
    }
}

/// Fits the rules to the game whose folder the demo names.
fn choose_rules(demo: &mut Demo, game: &str) {
    if COUNTER_STRIKE.contains(&game) {
        return;
    }
    if COUNTER_STRIKE.iter().any(|name| game.starts_with(name)) {
        demo.warnings.push(format!(
            "the demo is from the game `{game}`, whose movement may differ; using goldsrc-kz"
        ));
        return;
    }
    if game != HALF_LIFE {
        demo.warnings.push(format!(
            "the demo is from the game `{game}`, whose movement may differ; using half-life"
        ));
    }
    demo.ruleset = "half-life";
    demo.max_speed = 0.0;
    demo.has_long_jump = demo.frames.iter().any(|it| is_long_jump(it, demo.gravity));
}

/// The demo does not say whether the player has the module, but only that gives such a jump.
fn is_long_jump(frame: &Frame, gravity: f32) -> bool {
    /// The upward speed of a long jump, and how near the demo must have it, in units a second.
    const UP_SPEED: f32 = 299.33;
    const MARGIN: f32 = 0.5;
    let launch = frame.velocity.z + gravity * frame.command.msec as f32 / 1000.0;
    frame.jumped && frame.command.duck && (launch - UP_SPEED).abs() < MARGIN
}

/// Collects the network frames of the first playback entry.
fn read_playback(
    file: &mut dyn Seekable,
    header: Fields,
    packets: &mut Vec<Packet>,
) -> Result<(), Stop> {
    let entries = playback_offsets(file, header)?;
    let Some(&first) = entries.first() else {
        // The directory is written last. Without it, playback is what follows the loading entry.
        file.seek(SeekFrom::Start(HEADER_BYTES as u64))?;
        read_entry(file, |_| Ok(()))?;
        read_entry(file, |packet| keep(packets, packet))?;
        return Err(Stop::CutOff);
    };
    file.seek(SeekFrom::Start(first))?;
    read_entry(file, |packet| keep(packets, packet))?;
    entries.get(1).map_or(Ok(()), |_| Err(Stop::NextMap))
}

fn keep(packets: &mut Vec<Packet>, packet: Packet) -> Result<(), Stop> {
    if packets.len() == limits::TICKS {
        return Err(Stop::TooLong);
    }
    if !packet.frame.is_plausible() {
        return Err(Stop::Damaged);
    }
    packets.push(packet);
    Ok(())
}

/// Where the directory says that the first two playback entries begin.
fn playback_offsets(file: &mut dyn Seekable, header: Fields) -> io::Result<Vec<u64>> {
    const PLAYBACK: i32 = 1;
    let frames = HEADER_BYTES as u64..file.seek(SeekFrom::End(0))?;
    let offset = |fields: Fields, at| fields.size(at).filter(|offset| frames.contains(offset));
    let mut offsets = Vec::new();
    let Some(directory) = offset(header, 540) else {
        return Ok(offsets);
    };
    file.seek(SeekFrom::Start(directory))?;
    let (mut count, mut entry) = ([0; 4], [0; ENTRY_BYTES]);
    if file.read_exact(&mut count).is_err() {
        return Ok(offsets);
    }
    for _ in 0..i32::from_le_bytes(count) {
        if offsets.len() == 2 || file.read_exact(&mut entry).is_err() {
            break;
        }
        if Fields(&entry).int(0) == PLAYBACK {
            offsets.extend(offset(Fields(&entry), 84));
        }
    }
    Ok(offsets)
}

/// Visits one entry's network frames, and stops after its end.
fn read_entry(
    file: &mut dyn Seekable,
    mut visit: impl FnMut(Packet) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let (mut head, mut buffer) = ([0; FRAME_HEAD_BYTES], [0; NETWORK_BYTES]);
    loop {
        file.read_exact(&mut head)?;
        let (fixed_bytes, length_at) = body_layout(head[0]).ok_or(Stop::Damaged)?;
        file.read_exact(&mut buffer[..fixed_bytes])?;
        let body = Fields(&buffer);
        if let Some(at) = length_at {
            skip(file, body.size(at).ok_or(Stop::Damaged)?)?;
        }
        match head[0] {
            0 | 1 => visit(Packet::new(Fields(&head).int(5), body))?,
            END_OF_ENTRY => return Ok(()),
            _ => {}
        }
    }
}

/// Reads past some bytes. A seek would not notice that the file ends among them.
fn skip(file: &mut dyn Seekable, bytes: u64) -> Result<(), Stop> {
    let skipped = io::copy(&mut Read::take(file, bytes), &mut io::sink())?;
    (skipped == bytes).then_some(()).ok_or(Stop::CutOff)
}

/// The bytes that every frame of a kind has, and where among them it says how many more.
fn body_layout(kind: u8) -> Option<(usize, Option<usize>)> {
    const START: u8 = 2;
    const CONSOLE: u8 = 3;
    const CLIENT_DATA: u8 = 4;
    const EVENT: u8 = 6;
    const ANIMATION: u8 = 7;
    const SOUND: u8 = 8;
    const BUFFER: u8 = 9;
    Some(match kind {
        0 | 1 => (NETWORK_BYTES, Some(464)),
        START | END_OF_ENTRY => (0, None),
        CONSOLE => (64, None),
        CLIENT_DATA => (32, None),
        EVENT => (84, None),
        ANIMATION => (8, None),
        SOUND => (24, Some(4)),
        BUFFER => (4, Some(0)),
        _ => return None,
    })
}

fn refuse_without_commands(packets: &[Packet]) -> Result<()> {
    if packets.iter().all(|packet| packet.frame.command.msec == 0) {
        return Err(Error::new(
            "the demo holds no commands: it was recorded by a server or HLTV, not by the player",
        ));
    }
    let pairs = packets.windows(2);
    let gaps = pairs.filter(|pair| pair[1].is_after_gap(&pair[0])).count();
    if 2 * gaps > packets.len() {
        return Err(Error::new(format!(
            "the demo was played on a remote server, and commands are missing before {gaps} of \
             its {} frames; record on a local server",
            packets.len()
        )));
    }
    Ok(())
}

/// The demo lacks the cap, but Counter-Strike's client has scaled its moves to it.
fn speed_cap(packets: &[Packet]) -> f32 {
    let lengths = packets.iter().map(|it| it.move_length);
    match lengths.fold(0.0, f32::max).round() {
        0.0 => KNIFE_SPEED,
        longest => longest,
    }
}

fn frames(mut packets: Vec<Packet>, cvars: Cvars) -> Vec<Frame> {
    for at in 1..packets.len() {
        let (before, packet) = (&packets[at - 1], &packets[at]);
        let is_out_of_play = packet.frame.is_out_of_play || before.frame.is_out_of_play;
        let given = match packet.is_after_gap(before) {
            true => Some(Given::NoInput),
            false => (is_out_of_play || packet.cvars != cvars).then_some(Given::Outside),
        };
        let jumped = packet.jumps_from(before);
        (packets[at].frame.given, packets[at].frame.jumped) = (given, jumped);
    }
    let mut frames: Vec<_> = packets.into_iter().map(|packet| packet.frame).collect();
    frames.shrink_to_fit();
    frames
}

impl Packet {
    fn new(number: i32, body: Fields) -> Self {
        let (eye_height, health) = (body.float(124), body.int(144));
        Self {
            frame: Frame {
                command: command(body),
                on_ground: body.int(84) != 0,
                water_level: body.int(88).clamp(0, 3),
                velocity: body.vector(92),
                origin: body.vector(104),
                ducked: eye_height == DUCKED_EYES,
                is_out_of_play: health <= 0 && eye_height < 0.0,
                ..Frame::default()
            },
            number,
            cvars: CVARS.map(|(_, at)| body.float(at).to_bits()),
            move_length: body.vector(252).length(),
            commands_ahead: body.int(452).saturating_sub(body.int(440)),
        }
    }

    fn is_after_gap(&self, before: &Self) -> bool {
        self.number.saturating_sub(before.number) > 1
    }

    /// A push in mid-air gives as much speed as a jump, and often comes while the key is held.
    fn jumps_from(&self, before: &Self) -> bool {
        let (now, then) = (&self.frame, &before.frame);
        let stands_up = then.ducked && !now.ducked;
        let may_have_ground = then.on_ground || stands_up || self.is_after_gap(before);
        let (gain, vz) = (now.velocity.z - then.velocity.z, now.velocity.z);
        now.command.jump && may_have_ground && gain > LEAST_JUMP && vz > LEAST_JUMP
    }
}

/// The command as the server got it, which is coarser than the demo has it.
fn command(body: Fields) -> Command {
    let [msec] = body.bytes(238);
    let [buttons] = body.bytes(266);
    let moves = body.vector(252).trunc();
    Command {
        msec: msec.into(),
        pitch: as_sent(body.float(240)),
        yaw: as_sent(body.float(244)),
        forward: moves.x,
        right: moves.y,
        up: moves.z,
        jump: buttons & 2 != 0,
        duck: buttons & 4 != 0,
        using: buttons & 32 != 0,
        ..Command::default()
    }
}

/// An angle after the network has cut it to 65536ths of a turn.
fn as_sent(degrees: f32) -> f32 {
    if !degrees.is_finite() {
        return degrees;
    }
    let steps = (65536.0 * (f64::from(degrees) % 360.0) / 360.0) as i32 as u16;
    match f32::from(steps) * (360.0 / 65536.0) {
        angle if angle > 180.0 => angle - 360.0,
        angle => angle,
    }
}
