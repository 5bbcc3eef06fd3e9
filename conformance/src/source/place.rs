//! Where a file is: on disk, inside the binary, in memory, or in an archive.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufReader, Cursor};
use std::panic::RefUnwindSafe;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use super::archive::{Archive, is_archive};
use super::memory::{Memory, normalised};
use super::{Error, Overlay, Result, Seekable, deprecated, disk, text};

/// Files that a binary carries: each one's path, written with `/`, and its bytes.
pub type EmbeddedFiles = &'static [(&'static str, &'static [u8])];

type Observer = Arc<dyn Fn(&Path) + Send + Sync + RefUnwindSafe>;

/// A file or folder: on disk, inside the binary, or in memory.
#[derive(Clone)]
pub struct Place {
    path: PathBuf,
    /// What holds it, unless the disk does.
    memory: Option<Arc<Memory>>,
    /// The archive that it is packed in, and its position there. The path leads through that.
    packed: Option<Arc<(Place, usize)>>,
    observer: Option<Observer>,
    overlay: Option<Arc<Overlay>>,
}

impl Place {
    /// A path on disk.
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            memory: None,
            packed: None,
            observer: None,
            overlay: None,
        }
    }

    /// A path as a user typed it. Backslashes separate folders, unless a file has them in its name.
    #[must_use]
    pub fn typed(path: &str) -> Self {
        match Path::new(path) {
            literal if literal.exists() => Self::on_disk(literal),
            _ => Self::on_disk(path.replace('\\', "/")),
        }
    }

    /// The folder that holds all of `files`.
    #[must_use]
    pub fn embedded(files: EmbeddedFiles) -> Self {
        let files = files
            .iter()
            .map(|&(path, bytes)| (path.into(), bytes.into()));
        Self::holding("shipped".to_owned(), files.collect())
    }

    /// A folder in memory, which holds these files: each one's path, and its bytes. A case in it
    /// finds its recording, map, scripts and snapshots there, and nothing is written to it.
    pub fn in_memory<P, B>(files: impl IntoIterator<Item = (P, B)>) -> Self
    where
        P: AsRef<Path>,
        B: Into<Vec<u8>>,
    {
        let file = |(path, bytes): (P, B)| (normalised(path.as_ref()), bytes.into().into());
        let files = files.into_iter().map(file).collect();
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&files);
        Self::holding(format!("memory-{hash:x}"), files)
    }

    fn holding(name: String, files: BTreeMap<PathBuf, Cow<'static, [u8]>>) -> Self {
        Self {
            memory: Some(Arc::new(Memory { name, files })),
            ..Self::on_disk("")
        }
    }

    /// The same place, which tells `observer` of each path on disk before it looks at it. So do
    /// all the places that are reached from this one.
    #[must_use]
    pub fn observed(
        self,
        observer: impl Fn(&Path) + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let observer = Some(Arc::new(observer) as Observer);
        Self { observer, ..self }
    }

    /// The same place, with the observer of another.
    #[must_use]
    pub fn observed_like(self, other: &Self) -> Self {
        let observer = other.observer.clone();
        Self { observer, ..self }
    }

    /// The same place, which reads the overlay's files in place of those on disk. So do all the
    /// places that are reached from this one.
    #[must_use]
    #[doc(hidden)]
    pub fn overlaid(self, overlay: &Overlay) -> Self {
        let overlay = Some(Arc::new(overlay.clone()));
        Self { overlay, ..self }
    }

    /// The same place, with the observer and the overlay of another.
    pub(crate) fn read_like(self, other: &Self) -> Self {
        let overlay = other.overlay.clone();
        Self { overlay, ..self }.observed_like(other)
    }

    /// The path on disk that is read for it. The observer is told of all that could be.
    pub(crate) fn path_to_read(&self) -> Cow<'_, Path> {
        self.announce(&self.path);
        let mut others = self.overlay.iter().flat_map(|it| it.candidates(&self.path));
        let other = others.find(|file| {
            self.announce(file);
            file.is_file()
        });
        other.map_or(Cow::Borrowed(&*self.path), Cow::Owned)
    }

    /// Its path, if it is on disk.
    #[must_use]
    pub fn disk_path(&self) -> Option<&Path> {
        (self.memory.is_none() && self.packed.is_none()).then_some(&self.path)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Something in this folder. Either slash separates folders.
    #[must_use]
    pub fn join(&self, relative: &str) -> Self {
        let path = self.path.join(relative.replace('\\', "/"));
        self.at(match self.memory {
            Some(_) => normalised(&path),
            None => path,
        })
    }

    /// The folder that holds this file.
    #[must_use]
    pub fn folder(&self) -> Self {
        self.at(self.path.parent().map(Path::to_owned).unwrap_or_default())
    }

    fn at(&self, path: PathBuf) -> Self {
        Self {
            path,
            packed: None,
            ..self.clone()
        }
    }

    /// The compiled map that this place names. That is the place itself, unless it is a `.pk3`
    /// archive with one map in it, or leads into one, as `pack.pk3/maps/run.bsp` does.
    ///
    /// # Errors
    /// If the archive cannot be read, or it does not hold exactly one such map.
    pub fn map_file(&self) -> Result<Self> {
        let Some(archive) = self.archive().filter(|_| self.packed.is_none()) else {
            return Ok(self.clone());
        };
        let inner = self.path.strip_prefix(&archive.path).unwrap_or(&self.path);
        let inner = inner.to_string_lossy().replace('\\', "/");
        let wanted = Some(&*inner).filter(|inner| !inner.is_empty());
        let found = archive.open_archive().and_then(|it| it.find_map(wanted));
        let (index, name) = found.map_err(|error| error.in_file(&archive))?;
        // A name in an archive may hold `..`, or begin at the root.
        let mut map = self.at(archive.path.join(normalised(Path::new(&name))));
        map.packed = Some(Arc::new((archive, index)));
        Ok(map)
    }

    /// The archive that this path names or leads through. A folder is none, whatever its name.
    fn archive(&self) -> Option<Self> {
        let named = self.path.ancestors().filter(|path| is_archive(path));
        let mut places = named.map(|path| self.at(path.to_owned()));
        places.find(|place| match &place.memory {
            Some(memory) => memory.files.contains_key(&place.path),
            None => place.path_to_read().is_file(),
        })
    }

    fn open_archive(&self) -> Result<Archive> {
        Archive::open(self.open(u64::MAX)?)
    }

    /// The same for every way of writing one file's path.
    pub(crate) fn identity(&self) -> PathBuf {
        if let Some((archive, _)) = self.packed.as_deref() {
            let inner = self.path.strip_prefix(&archive.path).unwrap_or(&self.path);
            return archive.identity().join(inner);
        }
        match &self.memory {
            Some(memory) => Path::new(&memory.name).join(&self.path),
            None => self.path.canonicalize().unwrap_or(self.path.clone()),
        }
    }

    fn announce(&self, path: &Path) {
        self.observer.iter().for_each(|observer| observer(path));
        deprecated::note(path);
    }

    /// Whether there is such a file or folder.
    #[must_use]
    pub fn exists(&self) -> bool {
        if let Some((archive, _)) = self.packed.as_deref() {
            return archive.exists();
        }
        if let Some(memory) = &self.memory {
            return memory.below(&self.path).next().is_some();
        }
        self.path_to_read().exists()
    }

    /// The file's bytes.
    ///
    /// # Errors
    /// If it cannot be read, or is longer than `most_bytes`.
    pub fn bytes(&self, most_bytes: u64) -> Result<Cow<'static, [u8]>> {
        if let Some((archive, index)) = self.packed.as_deref() {
            let unpack = |mut archive: Archive| archive.unpack(*index, most_bytes);
            let read = archive.open_archive().and_then(unpack);
            return read.map(Cow::Owned).map_err(|error| error.in_file(self));
        }
        let read = match self.memory.as_ref().map(|it| it.files.get(&self.path)) {
            Some(None) => Err(Error::new("there is no such file")),
            Some(Some(bytes)) if bytes.len() as u64 > most_bytes => Err(disk::too_long(most_bytes)),
            Some(Some(bytes)) => Ok(bytes.clone()),
            None => disk::read(&self.path_to_read(), most_bytes).map(Cow::Owned),
        };
        read.map_err(|error| error.in_file(self))
    }

    /// The file, for a reader that does not need all of it at once.
    pub(crate) fn open(&self, most_bytes: u64) -> Result<Box<dyn Seekable>> {
        if self.disk_path().is_none() {
            return Ok(Box::new(Cursor::new(self.bytes(most_bytes)?)));
        }
        let file = disk::open(&self.path_to_read(), most_bytes);
        let file = file.map_err(|error| error.in_file(self))?;
        Ok(Box::new(BufReader::new(file)))
    }

    /// The file's text, from UTF-8 or UTF-16, with plain line ends and no byte order mark.
    ///
    /// # Errors
    /// As for [`bytes`](Self::bytes).
    pub fn text(&self, most_bytes: u64) -> Result<Cow<'static, str>> {
        Ok(match self.bytes(most_bytes)? {
            Cow::Borrowed(bytes) => text::decode(bytes),
            Cow::Owned(bytes) => text::decode_owned(bytes).into(),
        })
    }

    /// Every file below this folder, in order of path. Hidden files and build folders are left out.
    pub(crate) fn files_below(&self) -> Result<Vec<Self>> {
        let mut paths = match &self.memory {
            Some(memory) => memory.below(&self.path).cloned().collect(),
            None => disk::files_below(&self.path, |folder| self.announce(folder))?,
        };
        paths.sort();
        Ok(paths.into_iter().map(|path| self.at(path)).collect())
    }
}

impl fmt::Display for Place {
    /// Writes the shortest path that leads there from the current folder.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let here = std::env::current_dir().unwrap_or_default();
        let path = self.path.strip_prefix(here).unwrap_or(&self.path);
        match path.strip_prefix(".").unwrap_or(path) {
            here if here.as_os_str().is_empty() => f.write_str("."),
            path => path.display().fmt(f),
        }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// The way from a folder to a file, both canonical, written with `/`. On another drive it is the
/// file's own path.
pub(crate) fn relative(file: &Path, folder: &Path) -> String {
    let pairs = file.components().zip(folder.components());
    let shared = pairs.take_while(|(a, b)| a == b).count();
    let up = match folder.components().count() - shared {
        _ if shared == 0 => Vec::new(),
        0 => vec![Component::CurDir],
        levels => vec![Component::ParentDir; levels],
    };
    let down = file.components().skip(shared);
    let way: PathBuf = up.into_iter().chain(down).collect();
    way.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
