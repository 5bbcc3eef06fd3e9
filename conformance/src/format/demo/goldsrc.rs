//! GoldSrc's `.dem`: a header, frames of several kinds, and last a directory.
//!
//! Only network frames matter. Each has a command, the state after it and the movement cvars.

use strafekit_core::{Command, Engine, Value, Vec3};

use super::{Demo, Frame, Stop, commonest, plain_name};
use crate::format::Given;
use crate::source::{Error, Result, limits};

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
    fn size(self, at: usize) -> Option<usize> {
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

/// A network frame.
#[derive(Clone, Copy)]
struct Packet<'a> {
    number: i32,
    body: Fields<'a>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Demo> {
    let header = Fields(bytes);
    if bytes.len() < HEADER_BYTES {
        return Err(Error::new("the demo is cut off within its header"));
    }
    if header.int(8) != DEMO_PROTOCOL {
        return Err(Error::new(format!(
            "this is GoldSrc demo protocol {}, and only {DEMO_PROTOCOL} can be read",
            header.int(8)
        )));
    }
    let mut packets = Vec::new();
    let stop = read_playback(bytes, &mut packets).err();
    let warnings = Stop::warnings(stop, packets.len())?;
    refuse_without_commands(&packets)?;

    let cvars = commonest(packets.iter().map(Packet::cvars)).unwrap_or_default();
    let named = CVARS.iter().zip(cvars.map(f32::from_bits));
    let msec = packets.iter().map(|packet| packet.command().msec);
    let mut demo = Demo {
        engine: Engine::GoldSrc,
        ruleset: "goldsrc-kz",
        map: plain_name(header.text(16)),
        cvars: named.map(|(cvar, it)| (cvar.0, Value::Float(it))).collect(),
        tick_ms: commonest(msec).unwrap_or_default(),
        warnings,
        gravity: f32::from_bits(cvars[0]),
        max_speed: speed_cap(&packets),
        frames: frames(&packets, cvars),
    };
    note_doubts(&mut demo, header, &packets);
    Ok(demo)
}

fn note_doubts(demo: &mut Demo, header: Fields, packets: &[Packet]) {
    let mut warn = |warning: &str| demo.warnings.push(warning.to_owned());
    if header.int(12) != NETWORK_PROTOCOL {
        warn("the demo is from another version of the engine, whose movement may differ");
    }
    if commonest(packets.iter().map(Packet::commands_ahead)) > Some(1) {
        warn("the demo was played on a remote server, so its states are the client's predictions");
    }
    if packets.iter().any(|packet| packet.body.float(388) != 0.0) {
        warn("the demo has an sv_rollangle, which the ruleset leaves out");
    }
    let game = header.text(276).to_ascii_lowercase();
    if !game.starts_with(b"cstrike") && !game.starts_with(b"czero") {
        warn(
            "the demo is not Counter-Strike's; using goldsrc-kz without stamina or its bunny hop cap",
        );
        demo.max_speed = 0.0;
        let off = ["phys_stamina_ms", "phys_overspeed_threshold"];
        demo.cvars.extend(off.map(|name| (name, Value::Float(0.0))));
    }
}

/// Collects the network frames of the first playback entry.
fn read_playback<'a>(bytes: &'a [u8], packets: &mut Vec<Packet<'a>>) -> Result<(), Stop> {
    let mut entries = playback_offsets(bytes);
    let Some(first) = entries.next() else {
        // The directory is written last. Without it, playback is what follows the loading entry.
        let playback = read_entry(&bytes[HEADER_BYTES..], |_| Ok(()))?;
        read_entry(playback, |packet| keep(packets, packet))?;
        return Err(Stop::CutOff);
    };
    read_entry(&bytes[first..], |packet| keep(packets, packet))?;
    entries.next().map_or(Ok(()), |_| Err(Stop::NextMap))
}

fn keep<'a>(packets: &mut Vec<Packet<'a>>, packet: Packet<'a>) -> Result<(), Stop> {
    if packets.len() == limits::TICKS {
        return Err(Stop::TooLong);
    }
    if !packet.frame().is_plausible() {
        return Err(Stop::Damaged);
    }
    packets.push(packet);
    Ok(())
}

fn playback_offsets(bytes: &[u8]) -> impl Iterator<Item = usize> {
    const PLAYBACK: i32 = 1;
    let is_inside = |at: &usize| (HEADER_BYTES..bytes.len()).contains(at);
    let start = Fields(bytes).size(540).filter(is_inside);
    let directory = start.map_or(&[][..], |at| &bytes[at..]);
    let count = Fields(directory).size(0).unwrap_or(0);
    let entries = directory.get(4..).unwrap_or_default();
    let entries = entries.chunks_exact(ENTRY_BYTES).take(count).map(Fields);
    let playbacks = entries.filter(|entry| entry.int(0) == PLAYBACK);
    playbacks.filter_map(move |entry| entry.size(84).filter(is_inside))
}

/// Visits one entry's network frames, and returns what follows it.
fn read_entry<'a>(
    mut rest: &'a [u8],
    mut visit: impl FnMut(Packet<'a>) -> Result<(), Stop>,
) -> Result<&'a [u8], Stop> {
    let split = |bytes: &'a [u8], length| bytes.split_at_checked(length).ok_or(Stop::CutOff);
    loop {
        let (head, after) = split(rest, FRAME_HEAD_BYTES)?;
        let length = body_length(head[0], Fields(after)).ok_or(Stop::Damaged)?;
        let (body, after) = split(after, length)?;
        let (number, body) = (Fields(head).int(5), Fields(body));
        match head[0] {
            0 | 1 => visit(Packet { number, body })?,
            END_OF_ENTRY => return Ok(after),
            _ => {}
        }
        rest = after;
    }
}

fn body_length(kind: u8, body: Fields) -> Option<usize> {
    const START: u8 = 2;
    const CONSOLE: u8 = 3;
    const CLIENT_DATA: u8 = 4;
    const EVENT: u8 = 6;
    const ANIMATION: u8 = 7;
    const SOUND: u8 = 8;
    const BUFFER: u8 = 9;
    Some(match kind {
        0 | 1 => NETWORK_BYTES + body.size(464)?,
        START | END_OF_ENTRY => 0,
        CONSOLE => 64,
        CLIENT_DATA => 32,
        EVENT => 84,
        ANIMATION => 8,
        SOUND => 24 + body.size(4)?,
        BUFFER => 4 + body.size(0)?,
        _ => return None,
    })
}

fn refuse_without_commands(packets: &[Packet]) -> Result<()> {
    if packets.iter().all(|packet| packet.command().msec == 0) {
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
    let lengths = packets.iter().map(|it| it.body.vector(252).length());
    match lengths.fold(0.0, f32::max).round() {
        0.0 => KNIFE_SPEED,
        longest => longest,
    }
}

fn frames(packets: &[Packet], cvars: [u32; CVARS.len()]) -> Vec<Frame> {
    let frame = |(before, packet): (&Packet, &Packet)| {
        let mut frame = packet.frame();
        let (gain, vz) = (
            frame.velocity.z - before.frame().velocity.z,
            frame.velocity.z,
        );
        frame.jumped = frame.command.jump && gain > LEAST_JUMP && vz > LEAST_JUMP;
        if packet.is_after_gap(before) {
            frame.given = Some(Given::NoInput);
        } else if packet.is_dead() || before.is_dead() || packet.cvars() != cvars {
            frame.given = Some(Given::Outside);
        }
        frame
    };
    let befores = packets[..1].iter().chain(packets);
    befores.zip(packets).map(frame).collect()
}

impl Packet<'_> {
    fn frame(&self) -> Frame {
        Frame {
            command: self.command(),
            on_ground: self.body.int(84) != 0,
            water_level: self.body.int(88).clamp(0, 3),
            velocity: self.body.vector(92),
            origin: self.body.vector(104),
            ducked: self.eye_height() == DUCKED_EYES,
            ..Frame::default()
        }
    }

    /// The command as the server got it, which is coarser than the demo has it.
    fn command(&self) -> Command {
        let [msec] = self.body.bytes(238);
        let [buttons] = self.body.bytes(266);
        let moves = self.body.vector(252).trunc();
        Command {
            msec: msec.into(),
            pitch: as_sent(self.body.float(240)),
            yaw: as_sent(self.body.float(244)),
            forward: moves.x,
            right: moves.y,
            up: moves.z,
            jump: buttons & 2 != 0,
            duck: buttons & 4 != 0,
            using: buttons & 32 != 0,
            ..Command::default()
        }
    }

    /// Their bits, which can be counted and compared whatever they are.
    fn cvars(&self) -> [u32; CVARS.len()] {
        CVARS.map(|(_, at)| self.body.float(at).to_bits())
    }

    fn eye_height(&self) -> f32 {
        self.body.float(124)
    }

    fn is_dead(&self) -> bool {
        self.body.int(144) <= 0 && self.eye_height() < 0.0
    }

    /// How many commands the server has yet to acknowledge.
    fn commands_ahead(&self) -> i32 {
        self.body.int(452).saturating_sub(self.body.int(440))
    }

    fn is_after_gap(&self, before: &Packet) -> bool {
        self.number.saturating_sub(before.number) > 1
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
