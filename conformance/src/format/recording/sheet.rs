//! CSV as spreadsheets save it: any separator, a title above the header, blank rows.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use crate::source::{Error, Result};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// A row has at least its input columns, and so this many separators.
const FEWEST_SEPARATORS: usize = 8;

/// How far down the header may be, in lines.
const MOST_TITLE_LINES: usize = 50;

/// The rows of a table, below its header.
pub(super) struct Sheet<'a> {
    /// The headings, in lower case and with `_` for a space.
    pub headings: Vec<String>,
    /// The line of the header, and then of the row last read.
    pub line: usize,
    text: &'a str,
    /// How much of the text has been counted into `line`.
    counted: usize,
    rows: csv::Reader<&'a [u8]>,
    row: StringRecord,
    /// The cells of the first row.
    width: Option<usize>,
    separator: u8,
    /// The mark that the first number with a fraction used.
    decimal_mark: Option<char>,
}

impl<'a> Sheet<'a> {
    /// Finds the header: the first line with at least two of the `wanted` headings.
    pub fn open(text: &'a str, wanted: &[&str]) -> Result<Self> {
        let mut start = 0;
        for (index, line) in text
            .split_inclusive('\n')
            .take(MOST_TITLE_LINES)
            .enumerate()
        {
            for separator in SEPARATORS {
                let mut sheet = Self::at(&text[start..], separator, index + 1);
                let words = line.split(char::from(separator)).map(heading);
                if words.filter(|word| wanted.contains(&&**word)).count() >= 2 {
                    sheet.advance()?;
                    sheet.headings = sheet.row.iter().map(heading).collect();
                    return Ok(sheet);
                }
            }
            start += line.len();
        }
        let header = wanted.join(",");
        let searched = match start < text.len() {
            true => format!(" within the limit of {MOST_TITLE_LINES} lines"),
            false => String::new(),
        };
        Err(Error::new(format!("found no header{searched}; it begins {header}")).on_line(1))
    }

    fn at(text: &'a str, separator: u8, line: usize) -> Self {
        let mut rows = ReaderBuilder::new();
        rows.delimiter(separator).has_headers(false).flexible(true);
        Self {
            headings: Vec::new(),
            line,
            text,
            counted: 0,
            rows: rows.from_reader(text.as_bytes()),
            row: StringRecord::new(),
            width: None,
            separator,
            decimal_mark: None,
        }
    }

    /// Moves to the next row that is not blank. Returns false at the end.
    pub fn advance(&mut self) -> Result<bool> {
        while self.rows.read_record(&mut self.row).map_err(Error::new)? {
            // The reader's own count of lines lags behind after an empty one.
            let end = (self.rows.position().byte() as usize).saturating_sub(1);
            let passed = &self.text.as_bytes()[self.counted..end.max(self.counted)];
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            self.counted += passed.len();
            self.refuse_swallowed_rows(passed.len())?;
            if self.row.iter().any(|cell| !clean(cell).is_empty()) {
                return self.check_width().map(|()| true);
            }
        }
        Ok(false)
    }

    /// A note may run over several lines, but a quote that is never closed takes in whole rows.
    fn refuse_swallowed_rows(&self, bytes: usize) -> Result<()> {
        let may_span_lines =
            self.text.as_bytes()[self.counted - bytes..self.counted].contains(&b'"');
        let is_a_row =
            |line: &str| line.matches(char::from(self.separator)).count() >= FEWEST_SEPARATORS;
        let mut cells = self.row.iter().filter(|_| may_span_lines);
        match cells.find(|cell| cell.lines().skip(1).any(is_a_row)) {
            Some(cell) => Err(
                Error::new("a quote opens on this line, and is not closed on it")
                    .on_line(self.line - cell.trim_end().matches('\n').count()),
            ),
            None => Ok(()),
        }
    }

    /// Rows may end in empty cells that the header lacks, but only if all do: in one row alone,
    /// a stray separator has shifted the rest.
    fn check_width(&mut self) -> Result<()> {
        let named = self.headings.iter().rposition(|name| !name.is_empty());
        let Some(named) = named.map(|last| last + 1) else {
            return Ok(());
        };
        let mut beyond = self.row.iter().skip(self.headings.len());
        let cells = self.row.len();
        let widest = self.headings.len().max(*self.width.get_or_insert(cells));
        if (named..=widest).contains(&cells) && beyond.all(|cell| clean(cell).is_empty()) {
            return Ok(());
        }
        let refusal = format!("this row has {cells} cells, and the header {named}");
        Err(Error::new(refusal).on_line(self.line))
    }

    /// A remark on each cell of the present row that has no heading. The first is left out, since
    /// many tools number their rows there.
    pub fn unheaded(&self) -> impl Iterator<Item = String> {
        let cells = self.headings.iter().zip(&self.row).zip(1..).skip(1);
        let unheaded = cells.filter(|((name, cell), _)| name.is_empty() && !clean(cell).is_empty());
        unheaded.map(|(_, number)| format!("column {number} has no heading, so it is not compared"))
    }

    /// A cell of the present row, with a decimal comma turned into a point.
    pub fn cell(&mut self, index: usize) -> Result<Cow<'_, str>> {
        let cell = clean(self.row.get(index).unwrap_or_default());
        if self.separator == b',' {
            return Ok(cell.into());
        }
        let Some(mark) = cell.chars().find(|mark| matches!(mark, ',' | '.')) else {
            return Ok(cell.into());
        };
        if *self.decimal_mark.get_or_insert(mark) != mark {
            return Err(Error::new(format!(
                "`{cell}` is ambiguous: this file has both points and commas in its numbers; \
                 save it without thousands separators"
            )));
        }
        Ok(cell.replace(',', ".").into())
    }
}

/// A cell without the spaces round it, or the quotes that those spaces hid from the CSV reader.
fn clean(cell: &str) -> &str {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
    let bytes = cell.as_bytes();
    if bytes.first().is_some_and(is_plain) && bytes.last().is_some_and(is_plain) {
        return cell;
    }
    cell.trim().trim_matches('"').trim()
}

fn heading(cell: &str) -> String {
    clean(cell.trim_start_matches('\u{FEFF}'))
        .to_lowercase()
        .replace([' ', '-'], "_")
}
