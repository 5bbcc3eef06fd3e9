//! Reads a script. The crate keeps no line numbers, so it is given one line at a time.

use std::collections::HashSet;

use hltas::HLTAS;
use hltas::types::{
    AutoMovement, FrameBulk, Line, StrafeDir, StrafeSettings, VectorialStrafingConstraints,
};

use super::{Script, ScriptLine, console, cut_yaw, note, units, written_yaw};
use crate::source::{Error, Place, Result, limits};

/// The longest command that the protocol can carry, in milliseconds.
const LONGEST_MS: f64 = 255.0;
/// A frame that is this near to whole milliseconds was meant to be whole.
const SLACK_MS: f64 = 0.01;

/// A script as far as it has been read.
struct Reader {
    script: Script,
    /// The number of the line that is being read.
    number: usize,
    /// Each warning is given for its first line only.
    warned: HashSet<&'static str>,
}

impl Script {
    pub fn read(place: &Place) -> Result<Self> {
        let text = place.text(limits::HLTAS_BYTES)?;
        let script = Self {
            file: place.to_string(),
            ..Self::default()
        };
        let mut reader = Reader {
            script,
            number: 1,
            warned: HashSet::new(),
        };
        match reader.read(&text) {
            Ok(()) => Ok(reader.script),
            Err(error) => Err(reader.script.blame(reader.number, error)),
        }
    }
}

impl Reader {
    fn read(&mut self, text: &str) -> Result<()> {
        let lines = text.lines().map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty());
        let first = lines.next().map_or("", |(line, _)| line);
        parse(&format!("{first}\nframes\n")).map_err(|_| {
            Error::new("expected `version 1`, with which every .hltas script that is known begins")
        })?;
        let mut has_begun = false;
        for (line, number) in lines {
            self.number = number;
            match line.strip_prefix("//") {
                Some(comment) => self.comment(comment.trim()),
                None if has_begun => self.line(line)?,
                None if line == "frames" => has_begun = true,
                None => self.property(line)?,
            }
        }
        if !has_begun {
            return Err(Error::new("the script ends before its line `frames`"));
        }
        if self.script.frames == 0 {
            self.warn("the script has no frames, so nothing is played");
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        self.script.has_signed_yaws |= text == note::SIGNED_YAWS;
        match text.strip_prefix(note::RULESET) {
            Some(name) if strafekit_builtin::named(name).is_some() => self.script.ruleset = Some(name.to_owned()),
            Some(_) => self.warn("this is no built-in ruleset, so it applies only if --variant or a case names its file"),
            None => {}
        }
    }

    fn property(&mut self, text: &str) -> Result<()> {
        let is_property = !text.contains('|') || text.starts_with("load_command");
        if !is_property || parse(&format!("version 1\n{text}\nframes\n")).is_err() {
            let wanted = "expected a property with its value, or the line `frames`";
            return Err(Error::new(wanted));
        }
        match text.split(' ').next().unwrap_or_default() {
            // These name the game's own output, or a way to do what is done here in any case.
            "demo" | "frametime0ms" | "hlstrafe_version" => {}
            "seed" => self.warn(SEEDS),
            "save" => self.warn("`save` is not played: a case gives the start"),
            "load_command" => self.warn("`load_command` is not played: a case gives the world"),
            _ => self.warn("this property is unknown, and is not played"),
        }
        Ok(())
    }

    fn line(&mut self, text: &str) -> Result<()> {
        for line in parse(&format!("version 1\nframes\n{text}"))?.lines {
            if let Some(why) = unplayed(&line) {
                self.warn(why);
            }
            let mut read = ScriptLine {
                number: self.number,
                msec: 0,
                console: Vec::new(),
                exact_yaw: None,
                line,
            };
            if let Line::FrameBulk(bulk) = &read.line {
                self.count(bulk)?;
                self.check_letters(bulk, text)?;
                read.msec = self.msec(&bulk.frame_time)?;
                read.console = console::read(bulk.console_command.as_deref().unwrap_or(""))?;
                read.exact_yaw = exact_yaw(bulk);
            }
            if read.exact_yaw.is_some() {
                self.warn("the exact yaw is played here, but the game would cut it to 16 bits");
            }
            if self.script.lines.len() == limits::TICKS {
                return Err(Error::limit("lines", limits::TICKS));
            }
            self.script.lines.push(read);
        }
        Ok(())
    }

    fn count(&mut self, bulk: &FrameBulk) -> Result<()> {
        let frames = (self.script.frames).saturating_add(bulk.frame_count.get() as usize);
        self.script.frames = frames;
        match frames <= limits::TICKS {
            true => Ok(()),
            false => Err(Error::limit("ticks", limits::TICKS)),
        }
    }

    /// The crate passes over whatever follows the automation in the first field.
    fn check_letters(&mut self, bulk: &FrameBulk, text: &str) -> Result<()> {
        let mut written = Vec::new();
        hltas::write::gen_frame_bulk(&mut written, bulk).map_err(Error::new)?;
        let letters = |line: &[u8]| {
            let field = line.iter().take_while(|&&byte| byte != b'|');
            field.filter(|byte| byte.is_ascii_alphabetic()).count()
        };
        if letters(text.as_bytes()) > letters(&written) {
            self.warn("the first field has letters past its tenth place, which are not played");
        }
        Ok(())
    }

    fn msec(&mut self, seconds: &str) -> Result<i32> {
        let msec = seconds.parse().map_or(f64::NAN, units::milliseconds);
        if !(0.0..LONGEST_MS + 1.0).contains(&msec) {
            return Err(Error::new(format!(
                "expected a frame time from 0 to 0.255 seconds, got {seconds}"
            )));
        }
        if msec == 0.0 {
            self.warn("a frame time of 0 leaves the game to its own pace, and is played as 0 ms");
        }
        if msec.fract() > SLACK_MS {
            self.warn(
                "this frame time is cut to whole milliseconds; 0.01 gives 9, and 0.010000001 gives 10",
            );
        }
        Ok(msec as i32)
    }

    fn warn(&mut self, why: &'static str) {
        if self.warned.insert(why) {
            let warning = self.script.blame(self.number, Error::new(why));
            self.script.warnings.push(warning);
        }
    }
}

const SEEDS: &str = "seeds are not played: nothing here is random";

fn parse(text: &str) -> Result<HLTAS> {
    HLTAS::from_str(text).map_err(|error| match error.context {
        None | Some(hltas::read::Context::ErrorParsingLine) => {
            let rest: String = error.input.chars().take(24).collect();
            let place = match rest.as_str() {
                "" => "it ends too soon".to_owned(),
                rest => format!("it goes wrong at `{rest}`"),
            };
            Error::new(format!(
                "expected a line such as ----------|f-----|j-----|0.010000001|90|-|1, but {place}"
            ))
        }
        Some(context) => Error::new(context),
    })
}

fn unplayed(line: &Line) -> Option<&'static str> {
    use VectorialStrafingConstraints::LookAt;
    Some(match line {
        Line::Save(_) => "`save` is not played: the run goes on without saving and loading",
        Line::SharedSeed(_) => SEEDS,
        Line::Reset { .. } => "`reset` is not played: the run goes on as it is",
        Line::RenderYawOverride(_) | Line::RenderPitchOverride(_) => {
            "render overrides are not played: they turn only the picture"
        }
        Line::VectorialStrafingConstraints(LookAt {
            entity: Some(_), ..
        }) => "looking at an entity is not played: the view stays as it is",
        Line::FrameBulk(bulk) => match (bulk.auto_actions.movement, bulk.action_keys) {
            (
                Some(AutoMovement::Strafe(StrafeSettings {
                    dir: StrafeDir::Line { .. },
                    ..
                })),
                _,
            ) => "strafing along a line (direction 5) does nothing, here as in the game",
            (_, keys) if keys.attack_1 || keys.attack_2 || keys.reload => {
                "the attack and reload keys are not played: GoldSrc's weapons are not simulated"
            }
            _ => return None,
        },
        _ => return None,
    })
}

/// The yaw of a line's comment, unless its field has been changed to another since.
fn exact_yaw(bulk: &FrameBulk) -> Option<f32> {
    let (_, exact) = bulk
        .console_command
        .as_ref()?
        .rsplit_once(note::EXACT_YAW)?;
    let exact = exact.parse().ok().filter(|it: &f32| it.is_finite())?;
    let Some(AutoMovement::SetYaw(field)) = bulk.auto_actions.movement else {
        return None;
    };
    (cut_yaw(written_yaw(exact).into()) == cut_yaw(field.into())).then_some(exact)
}
