//! How `heights`, `gap` and `sweep` write an answer: as a table, as CSV, or as a plot.

use std::fmt::Display;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use strafekit_conformance::{Chart, Error, Existing, Place, Result, write_whole};

use crate::options::quoted;
use crate::{Host, output};

#[derive(Args)]
pub(super) struct AnswerOutput {
    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Draw the answer as well
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,
    /// Replace files that are there already
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// A header and rows, with remarks on standard error
    Csv,
}

impl AnswerOutput {
    pub fn is_text(&self) -> bool {
        self.format == Format::Text
    }

    /// Prints rows under the first as their header.
    pub fn table(&self, host: &mut Host, rows: &[Vec<String>]) -> Result<()> {
        if self.is_text() {
            host.out.table(0, rows);
            return Ok(());
        }
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in rows {
            writer.write_record(row).map_err(Error::new)?;
        }
        let bytes = writer.into_inner().map_err(Error::new)?;
        host.out.file(&String::from_utf8_lossy(&bytes));
        Ok(())
    }

    /// Prints a table in which people are not shown the columns that are empty.
    pub fn sparse_table(&self, host: &mut Host, rows: &[Vec<String>]) -> Result<()> {
        match self.is_text() {
            true => self.table(host, &without_empty_columns(rows)),
            false => self.table(host, rows),
        }
    }

    /// Says that a case has been saved, and what it shows.
    pub fn tell_saved(&self, host: &mut Host, name: &str, what: &str, snapshot: &Place) {
        let remarks = [
            format!("wrote {name} ({what})"),
            format!("wrote {snapshot}"),
            format!("next: {} run {}", host.program, quoted(name)),
        ];
        for remark in remarks {
            self.remark(host, remark);
        }
    }

    /// Says something beside the table, where it cannot spoil CSV.
    pub fn remark(&self, host: &mut Host, remark: impl Display) {
        match self.format {
            Format::Text => host.out.line(remark),
            Format::Csv => output::remark(remark),
        }
    }

    /// Writes the plot, if one is asked for. An earlier plot may make way for it.
    pub fn draw(&self, host: &mut Host, charts: impl FnOnce() -> Result<Vec<Chart>>) -> Result<()> {
        let Some(path) = &self.plot else {
            return Ok(());
        };
        let svg = Chart::svg(&charts()?)?;
        write_whole(path, svg.as_bytes(), self.existing(Existing::ReplaceOurs))
            .map_err(offer_force)?;
        self.remark(host, format!("wrote {}", path.display()));
        Ok(())
    }

    /// What becomes of a file that is in the way.
    pub fn existing(&self, unless_forced: Existing) -> Existing {
        replace_if(self.force, unless_forced)
    }
}

pub(super) fn replace_if(force: bool, otherwise: Existing) -> Existing {
    if force { Existing::Replace } else { otherwise }
}

/// Adds the way out to the error for a file that is in the way.
pub(super) fn offer_force(mut error: Error) -> Error {
    if error.message.starts_with("exists already") {
        error.message += "; --force replaces it";
    }
    error
}

/// Reads one of some values by its name, and lists them all in the help.
pub(super) fn one_of<T: Copy + Default + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    help: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let listed = |&one: &T| PossibleValue::new(name(one)).help(help(one));
    PossibleValuesParser::new(all.iter().map(listed)).map(move |typed| {
        let is_typed = |&one: &T| name(one).eq_ignore_ascii_case(&typed);
        all.iter().copied().find(is_typed).unwrap_or_default()
    })
}

pub(super) fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn without_empty_columns(table: &[Vec<String>]) -> Vec<Vec<String>> {
    let is_used = |&column: &usize| table[1..].iter().any(|row| !row[column].is_empty());
    let used: Vec<_> = (0..table[0].len()).filter(is_used).collect();
    let cut = |row: &Vec<String>| used.iter().map(|&column| row[column].clone()).collect();
    table.iter().map(cut).collect()
}
