//! Reading maps from `.pk3` archives, which are zip files.

use std::io::Read;
use std::path::Path;

use zip::ZipArchive;

use super::{Error, Result, Seekable, disk, printable_line};

/// How many of an archive's maps an error lists.
const MOST_LISTED: usize = 8;

pub(super) fn is_archive(path: &Path) -> bool {
    has_extension(path, "pk3")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// An open archive. Only its directory has been read, so its size does not matter.
pub(super) struct Archive(ZipArchive<Box<dyn Seekable>>);

impl Archive {
    pub fn open(bytes: Box<dyn Seekable>) -> Result<Self> {
        let refusal = |why| Error::new(format!("not a readable .pk3 archive: {why}"));
        ZipArchive::new(bytes).map(Self).map_err(refusal)
    }

    /// The position and path of the map at `wanted`, or else of the only map. As in the game,
    /// letter case and the kind of slash do not matter.
    pub fn find_map(&self, wanted: Option<&str>) -> Result<(usize, String)> {
        let maps = self.maps();
        let found = match (wanted, &*maps) {
            (Some(wanted), _) => maps.iter().find(|it| it.1.eq_ignore_ascii_case(wanted)),
            (None, [only]) => Some(only),
            (None, _) => None,
        };
        found.cloned().ok_or_else(|| {
            let names = maps
                .iter()
                .take(MOST_LISTED)
                .map(|it| printable_line(&it.1));
            let more = (maps.len() > MOST_LISTED).then(|| "...".to_owned());
            let names = Vec::from_iter(names.chain(more)).join(", ");
            Error::new(match (wanted, maps.len()) {
                (_, 0) => "the archive holds no map (a .bsp file)".to_owned(),
                (Some(wanted), _) => format!("the archive has no {wanted}; it holds {names}"),
                (None, count) => format!(
                    "the archive holds {count} maps, so put a slash and one of these after its \
                     name: {names}"
                ),
            })
        })
    }

    fn maps(&self) -> Vec<(usize, String)> {
        let named = |index| {
            let name = self.0.name_for_index(index)?.ok()?;
            Some((index, name.replace('\\', "/")))
        };
        // macOS leaves a hidden twin beside each file.
        let is_map = |path: &Path| has_extension(path, "bsp") && !disk::is_hidden(path);
        let files = (0..self.0.len()).filter_map(named);
        files.filter(|(_, name)| is_map(Path::new(name))).collect()
    }

    /// Unpacks a file. It stops at the size that the archive gives, which may be a lie.
    pub fn unpack(&mut self, index: usize, most_bytes: u64) -> Result<Vec<u8>> {
        let damaged = |why: &dyn ToString| format!("it cannot be unpacked: {}", why.to_string());
        let file = self.0.by_index(index);
        let file = file.map_err(|why| Error::new(damaged(&why)))?;
        let size = file.size();
        if size > most_bytes {
            return Err(disk::too_long(most_bytes));
        }
        let mut bytes = Vec::new();
        let read = file.take(size + 1).read_to_end(&mut bytes);
        read.map_err(|why| Error::new(damaged(&why)))?;
        if bytes.len() as u64 != size {
            return Err(Error::new(damaged(&"the archive gives a wrong size")));
        }
        Ok(bytes)
    }
}
