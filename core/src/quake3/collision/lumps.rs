//! The bytes of an IBSP 46 file as tables of records, with every read checked.

use std::ops::Range;

use glam::Vec3;

use crate::Error;
use crate::error::damaged;

const MAGIC: &[u8; 4] = b"IBSP";
const VERSION: i32 = 46;
/// Quake Live's maps have one more lump, at the end of the header.
const QUAKE_LIVE_VERSION: i32 = 47;
/// A GoldSrc map has no magic, and starts with this version.
const GOLDSRC_VERSION: i32 = 30;
/// The magic, the version, and an offset and a length for each of 17 lumps.
const HEADER_BYTES: usize = 8 + 17 * 8;

/// How many more records than a table holds may be drawn from it. A compiler gives each owner
/// a run of its own; without a limit, runs that overlap would make a small file a huge map.
const SHARED_RECORDS: usize = 1 << 16;

/// A file whose header is that of a Quake 3 map.
pub(super) struct File<'a>(&'a [u8]);

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let refuse = |reason: &str| Err(Error::Map(reason.to_owned()));
        if bytes.starts_with(&GOLDSRC_VERSION.to_le_bytes()) {
            return refuse("this is a GoldSrc map (BSP 30), and Quake 3 needs IBSP 46");
        }
        if !bytes.starts_with(MAGIC) {
            return refuse("this is not a Quake 3 map: it does not start with IBSP");
        }
        if bytes.len() < HEADER_BYTES {
            return Err(damaged("its header is cut short"));
        }
        match Record(bytes).integer(4) {
            VERSION | QUAKE_LIVE_VERSION => Ok(Self(bytes)),
            other => refuse(&format!(
                "this map is IBSP {other}, and Quake 3 needs IBSP {VERSION} or {QUAKE_LIVE_VERSION}"
            )),
        }
    }

    /// Lump `number`, whose records are `size` bytes long and are each called a `name`.
    pub fn table(
        &self,
        number: usize,
        size: usize,
        name: &'static str,
    ) -> Result<Table<'a>, Error> {
        let place = Record(self.0).run(8 + number * 8);
        let bytes = place.and_then(|place| self.0.get(place));
        let bytes = bytes.ok_or_else(|| damaged(format!("the {name} lump is outside the file")))?;
        if bytes.len() % size != 0 {
            return Err(damaged(format!("the {name} lump ends inside a record")));
        }
        Ok(Table {
            bytes,
            size,
            name,
            allowance: bytes.len() / size + SHARED_RECORDS,
        })
    }
}

/// A lump of records that all have one size.
pub(super) struct Table<'a> {
    pub bytes: &'a [u8],
    size: usize,
    name: &'static str,
    /// How many more records [`Table::claim`] will hand out.
    allowance: usize,
}

impl<'a> Table<'a> {
    pub fn len(&self) -> usize {
        self.bytes.len() / self.size
    }

    pub fn records(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.bytes.chunks_exact(self.size).map(Record)
    }

    /// An index from the file, if the table has such a record.
    pub fn check(&self, index: i32) -> Result<usize, Error> {
        let (name, count) = (self.name, self.len());
        let known = usize::try_from(index).ok().filter(|&index| index < count);
        known.ok_or_else(|| damaged(format!("it refers to {name} {index}, and has {count}")))
    }

    pub fn get(&self, index: i32) -> Result<Record<'a>, Error> {
        Ok(self.at(self.check(index)?))
    }

    /// A record whose index has been checked.
    pub fn at(&self, index: usize) -> Record<'a> {
        Record(&self.bytes[index * self.size..][..self.size])
    }

    /// Checks a run of records that a brush, leaf, model or patch says are its own.
    pub fn claim(&mut self, run: Option<Range<usize>>) -> Result<Range<usize>, Error> {
        let name = self.name;
        let run = run.filter(|run| run.is_empty() || run.end <= self.len());
        let run = run.ok_or_else(|| damaged(format!("a list runs out of the {name} lump")))?;
        let left = self.allowance.checked_sub(run.len());
        self.allowance =
            left.ok_or_else(|| damaged(format!("lists in the {name} lump overlap")))?;
        Ok(run)
    }
}

/// One record, read by byte offset.
#[derive(Clone, Copy)]
pub(super) struct Record<'a>(&'a [u8]);

impl Record<'_> {
    pub fn bits(self, offset: usize) -> u32 {
        u32::from_le_bytes(std::array::from_fn(|byte| self.0[offset + byte]))
    }

    pub fn integer(self, offset: usize) -> i32 {
        self.bits(offset).cast_signed()
    }

    /// An integer that may not be negative.
    pub fn count(self, offset: usize) -> Option<usize> {
        usize::try_from(self.integer(offset)).ok()
    }

    /// A first index followed by a count.
    pub fn run(self, offset: usize) -> Option<Range<usize>> {
        match self.count(offset + 4)? {
            0 => Some(0..0),
            count => self.count(offset).map(|first| first..first + count),
        }
    }

    /// A finite number. `owner` is what the error calls the record.
    pub fn number(self, offset: usize, owner: &str) -> Result<f32, Error> {
        let number = f32::from_bits(self.bits(offset));
        if !number.is_finite() {
            return Err(damaged(format!("a {owner} holds the number {number}")));
        }
        Ok(number)
    }

    pub fn vector(self, offset: usize, owner: &str) -> Result<Vec3, Error> {
        let [x, y, z] = [0, 4, 8].map(|axis| self.number(offset + axis, owner));
        Ok(Vec3::new(x?, y?, z?))
    }
}
