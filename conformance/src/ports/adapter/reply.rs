//! Finding a reply among whatever a port prints, and reading the values in it.

use serde_json::{Deserializer, Value as Json};
use strafekit_core::{Kind, Value};

use crate::format::Triple;
use crate::source::{Error, Result};

/// The key that makes a line a reply. No request has it, so a port may echo those.
const MARK: &str = "\"reply\"";
/// How many opening braces of a line are tried as the start of a reply.
const MOST_TRIES: usize = 8;

/// A port's answer to one request.
pub(super) struct Reply {
    /// The request's `id`.
    pub id: u64,
    body: Json,
}

impl Reply {
    /// The reply in a line, if there is one. An engine's log may put its own text round it.
    pub fn find(line: &[u8]) -> Result<Option<Self>> {
        let text = String::from_utf8_lossy(line);
        let mended = || Self::find_in(&with_null_for_lost_numbers(&text));
        Self::find_in(&text).or_else(|refusal| mended().map_err(|_| refusal))
    }

    fn find_in(text: &str) -> Result<Option<Self>> {
        let before_mark = &text[..text.find(MARK).unwrap_or(0)];
        let mut complaint = None;
        for (start, _) in before_mark.match_indices('{').take(MOST_TRIES) {
            match Deserializer::from_str(&text[start..]).into_iter().next() {
                Some(Ok(body)) if Part::root(&body).get("reply").is_some() => {
                    return Self::new(body).map(Some);
                }
                Some(Err(error)) => complaint = complaint.or(Some(error)),
                _ => {}
            }
        }
        complaint.map_or(Ok(None), |error| {
            Err(Error::new(format!(
                "the port's reply is not JSON ({error}): {}",
                excerpt(text.as_bytes())
            )))
        })
    }

    fn new(body: Json) -> Result<Self> {
        // Some engines have no integers in JSON, and answer 7 with 7.0.
        let id = Part::root(&body).need("reply")?.number()? as u64;
        Ok(Self { id, body })
    }

    pub fn body(&self) -> Part<'_> {
        Part::root(&self.body)
    }
}

/// JSON has no word for a number that is not finite, but Python, C and Godot each print one.
fn with_null_for_lost_numbers(text: &str) -> String {
    const ENDS: [char; 5] = [':', ',', '[', ']', '}'];
    let is_lost = |word: &str| word.trim().parse::<f64>().is_ok_and(|it| !it.is_finite());
    let mut mended = String::with_capacity(text.len());
    for piece in text.split_inclusive(ENDS) {
        let word = piece.trim_end_matches(ENDS);
        mended.extend([
            if is_lost(word) { "null" } else { word },
            &piece[word.len()..],
        ]);
    }
    mended
}

/// A value in a reply, which knows its key.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    key: &'a str,
    json: &'a Json,
}

impl<'a> Part<'a> {
    pub fn root(json: &'a Json) -> Self {
        Self { key: "reply", json }
    }

    pub fn expected(self, wanted: impl std::fmt::Display) -> Error {
        let found = excerpt(self.json.to_string().as_bytes());
        Error::new(format!(
            "the port's `{}`: expected {wanted}, got {found}",
            self.key
        ))
    }

    /// The value under a key, unless there is none or it is `null`.
    pub fn get(self, key: &'a str) -> Option<Self> {
        let json = self.json.get(key).filter(|json| !json.is_null())?;
        Some(Self { key, json })
    }

    pub fn need(self, key: &'a str) -> Result<Self> {
        let missing = || Error::new(format!("the port's `{}` has no `{key}`", self.key));
        self.get(key).ok_or_else(missing)
    }

    pub fn to_json(self) -> Json {
        self.json.clone()
    }

    pub fn is_object(self) -> bool {
        self.json.is_object()
    }

    pub fn keys(self) -> impl Iterator<Item = &'a String> {
        self.json
            .as_object()
            .into_iter()
            .flat_map(|object| object.keys())
    }

    /// The items of the list under a key, or none if there is no such key.
    pub fn items(self, key: &'a str) -> Result<Vec<Self>> {
        let Some(list) = self.get(key) else {
            return Ok(Vec::new());
        };
        let items = list
            .json
            .as_array()
            .ok_or_else(|| list.expected("a list"))?;
        Ok(items.iter().map(|json| Self { key, json }).collect())
    }

    pub fn text(self) -> Result<&'a str> {
        self.json.as_str().ok_or_else(|| self.expected("text"))
    }

    pub fn number(self) -> Result<f64> {
        self.json.as_f64().ok_or_else(|| self.expected("a number"))
    }

    pub fn triple(self) -> Result<Triple> {
        let numbers = match self.json.as_array().map(Vec::as_slice) {
            Some([x, y, z]) => measured(x).zip(measured(y)).zip(measured(z)),
            _ => None,
        };
        let ((x, y), z) = numbers.ok_or_else(|| self.expected("three numbers"))?;
        Ok([x, y, z])
    }

    /// A whole number, a switch or a name, written in any of the ways that a recording allows. A
    /// wrong one is for the judge to fail: it is the number that it is, or else absent.
    pub fn value(self, kind: Kind) -> Value {
        let value = match self.json {
            Json::String(text) => kind.parse(text),
            other => kind.parse(&other.to_string()),
        };
        let number = || Some(Value::Float(self.json.as_f64()? as f32));
        value.or_else(number).unwrap_or(Value::Absent)
    }

    /// The value under a key, even if it is `null`.
    pub fn need_or_null(self, key: &'a str) -> Result<Self> {
        let present = self.json.get(key).map(|json| Self { key, json });
        present.map_or_else(|| self.need(key), Ok)
    }

    /// A number of a state, which the port may have lost.
    pub fn measure(self) -> Result<f64> {
        measured(self.json).ok_or_else(|| self.expected("a number"))
    }

    /// The one of `names` that it is, in any letter case.
    pub fn one_of<S: AsRef<str>>(self, what: &str, names: &[S]) -> Result<usize> {
        let text = self.text()?;
        let found = names
            .iter()
            .position(|name| name.as_ref().eq_ignore_ascii_case(text));
        found.ok_or_else(|| Error::unknown(what, &excerpt(text.as_bytes()), names))
    }
}

fn measured(json: &Json) -> Option<f64> {
    json.as_f64().or(json.is_null().then_some(f64::NAN))
}

/// As much of a port's text as belongs in a message.
pub(super) fn excerpt(text: &[u8]) -> String {
    const MOST_BYTES: usize = 160;
    let text = text.trim_ascii();
    let more = if text.len() > MOST_BYTES { "..." } else { "" };
    format!(
        "{}{more}",
        String::from_utf8_lossy(&text[..text.len().min(MOST_BYTES)])
    )
}
