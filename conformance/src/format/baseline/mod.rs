//! Baseline files: what passes, and where each known failure begins.

mod entry;

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

pub(crate) use entry::{Entry, Miss, Where};

use crate::source::yaml::quoted;
use crate::source::{Error, Existing, Lock, Place, Result, limits, write_whole};

/// The newest version of the format.
const FORMAT: u32 = 2;
/// How the first line begins. The version follows.
const HEADER: &str = "strafekit baseline";

/// A file of how each job is known to go, a line each.
///
/// A shipped case stands under its name. Any other stands under its path from the baseline's
/// folder, so that it does not matter where a run starts.
#[derive(Clone, Debug)]
pub struct Baseline {
    path: PathBuf,
    format: u32,
    pub(crate) lines: BTreeMap<String, Line>,
    /// The comments below the last entry.
    closing_comments: String,
    /// The file's text when it was read, to tell whether it has been written since.
    as_read: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub entry: Entry,
    /// Those above it, and the one at its end.
    pub comments: String,
    /// From 1, or 0 if it has not been in a file yet.
    pub number: usize,
}

impl Baseline {
    /// Reads a file. If it `may_be_new`, one that is missing or empty has no entries.
    ///
    /// # Errors
    /// If it cannot be read, is no baseline, or is of a newer format.
    pub fn read(place: &Place, may_be_new: bool) -> Result<Self> {
        if !place.exists() && !may_be_new {
            let missing = Error::new("there is no such baseline; --write-baseline makes one");
            return Err(missing.in_file(place));
        }
        let text = text_at(place)?;
        let is_new = may_be_new && text.trim().is_empty();
        let baseline = Self::parse(place, &if is_new { header() } else { text.clone() })?;
        Ok(Self {
            as_read: Some(text),
            ..baseline
        })
    }

    /// Reads text as if it were the baseline at `place`.
    ///
    /// # Errors
    /// If it is no baseline, or is of a newer format.
    pub fn parse(place: &Place, text: &str) -> Result<Self> {
        let numbered = (1..).zip(text.lines().map(str::trim));
        let mut written = numbered.filter(|(_, line)| !line.is_empty());
        let refuse = |why: &str, number: usize| Error::new(why).on_line(number).in_file(place);
        let (number, first) = written.next().unwrap_or((1, ""));
        let format = match version(first) {
            Some(format @ 1..=FORMAT) => Ok(format),
            Some(newer) if newer > FORMAT => Err(format!(
                "this is baseline format {newer}, and this strafekit reads up to {FORMAT}"
            )),
            _ => Err(format!(
                "this is no baseline: one begins `{HEADER} {FORMAT}`"
            )),
        };
        let format = format.map_err(|why| refuse(&why, number))?;

        let (mut lines, mut comments) = (BTreeMap::<_, Line>::new(), String::new());
        for (number, line) in written {
            if line.starts_with('#') {
                comments.extend([line, "\n"]);
                continue;
            }
            let (name, entry, remark) = split(line, format).map_err(|why| refuse(why, number))?;
            comments.extend(remark.iter().flat_map(|&remark| [remark, "\n"]));
            let first = Line {
                entry: entry.clone(),
                comments: String::new(),
                number,
            };
            let line = lines.entry(name).or_insert(first);
            if line.entry != entry {
                return Err(refuse(
                    &format!("line {} says otherwise of this case", line.number),
                    number,
                ));
            }
            line.comments += &std::mem::take(&mut comments);
        }
        Ok(Self {
            path: place.path().to_owned(),
            format,
            lines,
            closing_comments: comments,
            as_read: None,
        })
    }

    /// Whether a file is a baseline of any version, whatever it is called.
    pub(crate) fn is_at(place: &Place) -> bool {
        let text = place.text(limits::TEXT_BYTES);
        text.is_ok_and(|text| version(text.trim_start()).is_some())
    }

    /// Whether it is of format 1, which knows neither what passed nor how a case failed.
    #[must_use]
    pub fn is_outdated(&self) -> bool {
        self.format < FORMAT
    }

    /// Makes a change and writes the file. What another run has written meanwhile is read first.
    pub(crate) fn rewrite(&mut self, change: impl FnOnce(&mut Self)) -> Result<()> {
        let place = Place::on_disk(&self.path);
        let _lock = Lock::on(&self.path)?;
        if self.as_read.is_some() && self.as_read != Some(text_at(&place)?) {
            *self = Self::read(&place, true)?;
        }
        change(self);
        let mut text = header();
        for (name, line) in &self.lines {
            text += &format!("{}{}: {}\n", line.comments, written(name), line.entry);
        }
        text += &self.closing_comments;
        write_whole(&self.path, text.as_bytes(), Existing::Replace)?;
        (self.format, self.as_read) = (FORMAT, Some(text));
        Ok(())
    }

    pub(crate) fn blame(&self, name: &str, error: Error) -> Error {
        let line = self.lines.get(name).map(|line| line.number);
        error.on_line(line).in_file(Place::on_disk(&self.path))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The path from the baseline's folder to a file or folder, written with `/`.
    pub(crate) fn relative_path(&self, path: &Path) -> String {
        let [from, to] = [self.folder(), path].map(steps_from_the_root);
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let up = from[shared..].iter().map(|_| "..");
        let way: Vec<_> = up.chain(to[shared..].iter().map(String::as_str)).collect();
        way.join("/")
    }
}

fn text_at(place: &Place) -> Result<String> {
    let text = place.exists().then(|| place.text(limits::TEXT_BYTES));
    Ok(text.transpose()?.unwrap_or_default().into_owned())
}

fn header() -> String {
    format!("{HEADER} {FORMAT}: what passes, and where each known failure begins\n")
}

/// A line's name, its entry and the comment at its end. A name alone is a known failure.
fn split(line: &str, format: u32) -> Result<(String, Entry, Option<&str>), &'static str> {
    let (name, rest) = if line.starts_with('"') {
        let mut json = serde_json::Deserializer::from_str(line).into_iter();
        let name = json
            .next()
            .and_then(Result::ok)
            .ok_or("this name's quotes are damaged")?;
        (name, &line[json.byte_offset()..])
    } else {
        let colon = line.find(": ").filter(|_| format > 1);
        let end = colon
            .into_iter()
            .chain(line.find(" #"))
            .min()
            .unwrap_or(line.len());
        (line[..end].trim_end().replace('\\', "/"), &line[end..])
    };
    let (entry, remark) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
    let entry = match entry.trim() {
        "" => Some(Entry::Fails(Vec::new())),
        entry => entry.strip_prefix(':').and_then(Entry::parse),
    };
    let forms = "expected `: passes`, `: crashes`, or a failure as in `: fails at tick 4 by 0.5`";
    Ok((
        name,
        entry.ok_or(forms)?,
        Some(remark).filter(|it| !it.is_empty()),
    ))
}

/// A name for a line. One that would be misread is quoted as in JSON.
fn written(name: &str) -> String {
    let is_odd = |letter: char| letter.is_control() || letter == '\\';
    let has_mark = name.starts_with(['#', '"']) || name.contains(" #") || name.contains(": ");
    match has_mark || name.trim() != name || name.contains(is_odd) {
        true => quoted(name),
        false => name.to_owned(),
    }
}

fn version(first_line: &str) -> Option<u32> {
    let (start, rest) = first_line.split_at_checked(HEADER.len())?;
    let digits = rest
        .trim_start()
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?;
    digits
        .parse()
        .ok()
        .filter(|_| start.eq_ignore_ascii_case(HEADER))
}

fn steps_from_the_root(path: &Path) -> Vec<String> {
    let mut steps = Vec::new();
    for part in std::env::current_dir()
        .unwrap_or_default()
        .join(path)
        .components()
    {
        match part {
            Component::ParentDir => _ = steps.pop(),
            part => steps.push(part.as_os_str().to_string_lossy().into_owned()),
        }
    }
    steps
}
