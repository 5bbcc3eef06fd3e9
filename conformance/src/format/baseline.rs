//! Baseline files: the failures that are known.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use crate::source::{Error, Existing, Place, Result, limits, write_whole};

/// The newest version of the format.
const FORMAT: u32 = 1;
/// How the first line begins. The version follows.
const HEADER: &str = "strafekit baseline";

/// A file of the jobs that are known to fail, a line each.
///
/// A shipped case stands under its name. Any other stands under its path from the baseline's
/// folder, so that it does not matter where a run starts.
#[derive(Clone, Debug)]
pub struct Baseline {
    path: PathBuf,
    /// Each entry, with the comments above it.
    pub(crate) entries: BTreeMap<String, String>,
    /// The comments below the last entry.
    closing_comments: String,
}

impl Baseline {
    /// Reads a file. If it `may_be_new`, one that is missing or empty has no entries.
    ///
    /// # Errors
    /// If it cannot be read, is no baseline, or is of a newer format.
    pub fn read(place: &Place, may_be_new: bool) -> Result<Self> {
        let text = match (place.exists(), may_be_new) {
            (true, _) => place.text(limits::TEXT_BYTES)?,
            (false, true) => "".into(),
            (false, false) => {
                return Err(
                    Error::new("there is no such baseline; --write-baseline makes one")
                        .in_file(place),
                );
            }
        };
        let is_new = may_be_new && text.trim().is_empty();
        Self::parse(place, &if is_new { header().into() } else { text })
    }

    /// Reads text as if it were the baseline at `place`.
    ///
    /// # Errors
    /// If it is no baseline, or is of a newer format.
    pub fn parse(place: &Place, text: &str) -> Result<Self> {
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty());
        let (number, first) = lines.next().unwrap_or((1, ""));
        let refuse = |why: String, number: usize| Error::new(why).on_line(number).in_file(place);
        match version(first) {
            Some(FORMAT) => {}
            Some(newer @ FORMAT..) => {
                return Err(refuse(
                    format!(
                        "this is baseline format {newer}, and this strafekit reads up to {FORMAT}"
                    ),
                    number,
                ));
            }
            _ => {
                return Err(refuse(
                    format!("this is no baseline: one begins `{HEADER} {FORMAT}`"),
                    number,
                ));
            }
        }
        let mut entries = BTreeMap::<_, String>::new();
        let mut comments = String::new();
        for (number, line) in lines {
            let name = match line.as_bytes() {
                [b'#', ..] => {
                    comments.extend([line, "\n"]);
                    continue;
                }
                [b'"', ..] => serde_json::from_str(line)
                    .map_err(|_| refuse("this name's quotes are damaged".to_owned(), number))?,
                _ => {
                    let (name, remark) = line.split_at(line.find(" #").unwrap_or(line.len()));
                    if !remark.is_empty() {
                        comments.extend([remark.trim(), "\n"]);
                    }
                    name.trim_end().replace('\\', "/")
                }
            };
            entries
                .entry(name)
                .or_default()
                .push_str(&std::mem::take(&mut comments));
        }
        Ok(Self {
            path: place.path().to_owned(),
            entries,
            closing_comments: comments,
        })
    }

    /// Whether a file is a baseline of any version, whatever it is called.
    pub(crate) fn is_at(place: &Place) -> bool {
        let text = place.text(limits::TEXT_BYTES);
        text.is_ok_and(|text| version(text.trim_start()).is_some())
    }

    pub(crate) fn save(&self) -> Result<()> {
        let mut text = header();
        for (name, comments) in &self.entries {
            text.extend([comments, &written(name), "\n"]);
        }
        text.push_str(&self.closing_comments);
        write_whole(&self.path, text.as_bytes(), Existing::Replace)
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

fn header() -> String {
    format!("{HEADER} {FORMAT}: the cases that are known to fail\n")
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

/// A name as a line. One that would be misread is quoted as in JSON.
fn written(name: &str) -> String {
    let is_odd = |letter: char| letter.is_control() || letter == '\\';
    match name.starts_with(['#', '"'])
        || name.trim() != name
        || name.contains(is_odd)
        || name.contains(" #")
    {
        true => serde_json::Value::from(name).to_string(),
        false => name.to_owned(),
    }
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
