//! `skg_snapshot`, and a game's state as bytes.

use super::arguments::{Out, fill, given, hand_over, list};
use super::error::{Outcome, free, guard};
use super::reading::answer;
use crate::{Game, Snapshot};

#[unsafe(no_mangle)]
extern "C" fn skg_snapshot_new(
    game: Option<&Game>,
    snapshot: Out<Option<Box<Snapshot>>>,
) -> Outcome {
    guard(|| hand_over("snapshot", snapshot, || Ok(given("game", game)?.snapshot())))
}

#[unsafe(no_mangle)]
extern "C" fn skg_snapshot_update(snapshot: Option<&mut Snapshot>, game: Option<&Game>) -> Outcome {
    guard(|| {
        given("game", game)?.snapshot_into(given("snapshot", snapshot)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_snapshot_free(snapshot: Option<Box<Snapshot>>) {
    free(snapshot);
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_restore(game: Option<&mut Game>, snapshot: Option<&Snapshot>) -> Outcome {
    guard(|| Ok(given("game", game)?.restore(given("snapshot", snapshot)?)?))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_save(
    game: Option<&Game>,
    bytes: *mut u8,
    capacity: usize,
    length: Out<usize>,
) -> Outcome {
    guard(|| {
        let saved = given("game", game)?.save()?;
        // SAFETY: the header's contract.
        unsafe { fill(saved.into_iter(), bytes, capacity, length) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_load(
    game: Option<&mut Game>,
    bytes: *const u8,
    length: usize,
) -> Outcome {
    // SAFETY: the header's contract.
    guard(|| Ok(given("game", game)?.load(unsafe { list("bytes", bytes, length) }?)?))
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_hash(game: Option<&Game>, hash: Out<u64>) -> Outcome {
    answer(game, "hash", hash, |game| Ok(game.state_hash()?))
}
