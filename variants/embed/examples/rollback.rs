//! A modded player on a game's own mesh, with a late input that is put right by rolling back.
//! `docs/embedding.md` goes through it, and `rollback.c` is the same in C.

use strafekit_embed::{Game, Input, Level, Material, Physics, Result, Space, Spawn};

const TICK_MS: u8 = 8;
/// How many ticks late an input can arrive.
const HISTORY: usize = 8;
const TICKS: usize = 100;
/// The tick of the second jump, which is in the air.
const LATE_TICK: usize = 50;

/// A floor that runs forward into a ramp, in metres with y up.
#[rustfmt::skip]
const VERTICES: [[f32; 3]; 6] = [
    [-8.0, 0.0, 8.0], [8.0, 0.0, 8.0],
    [-8.0, 0.0, -4.0], [8.0, 0.0, -4.0],
    [-8.0, 4.0, -20.0], [8.0, 4.0, -20.0],
];
const INDICES: [u32; 12] = [0, 1, 2, 1, 3, 2, 2, 3, 4, 3, 5, 4];

/// Runs forward, and jumps twice.
fn input_at(tick: usize) -> Input {
    let mut input = Input::new([0.0, 1.0], 0.0, 0.0);
    input.jump = tick == 20 || tick == LATE_TICK;
    input
}

/// Plays the game, and returns what it has to say.
pub fn play() -> Result<String> {
    let mut level = Level::new("ramp", Space::GODOT);
    level.add_mesh(&VERTICES, &INDICES, Material::Solid)?;

    let physics = Physics::named("cpm")?
        .with_mod("air-jump")?
        .with_cvar("sv_airjumps", "1")?;
    let spawns = [Spawn::at([0.0, 0.0, 0.0])];
    let mut game = Game::new(&physics, &level, &spawns)?;

    let mut history: [_; HISTORY] = std::array::from_fn(|_| game.snapshot());
    for tick in 0..TICKS {
        game.snapshot_into(&mut history[tick % HISTORY]);
        // One input has not arrived, so the player goes without.
        let input = (tick != LATE_TICK).then(|| input_at(tick));
        game.step(TICK_MS, &[input])?;

        // Here it comes: go back to that tick, and play up to the present again.
        if tick == LATE_TICK + HISTORY - 1 {
            game.restore(&history[LATE_TICK % HISTORY])?;
            for again in LATE_TICK..=tick {
                game.snapshot_into(&mut history[again % HISTORY]);
                game.step(TICK_MS, &[Some(input_at(again))])?;
            }
        }
    }

    let mut on_time = Game::new(&physics, &level, &spawns)?;
    for tick in 0..TICKS {
        on_time.step(TICK_MS, &[Some(input_at(tick))])?;
    }
    assert_eq!(game.state_hash()?, on_time.state_hash()?);

    let bytes = game.save()?;
    let mut loaded = Game::new(&physics, &level, &spawns)?;
    loaded.load(&bytes)?;

    let [x, y, z] = loaded.between(0, 0.5)?.eyes;
    let hash = loaded.state_hash()?;
    Ok(format!("eyes at {x:.2} {y:.2} {z:.2}, state {hash:016x}"))
}

fn main() -> Result<()> {
    println!("{}", play()?);
    Ok(())
}
