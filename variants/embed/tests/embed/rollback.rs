//! Snapshots and saved bytes of whole games.

use fastrand::Rng;
use strafekit_core::save::checksum;
use strafekit_embed::{Game, Input, Level, Material, Space, Spawn};

use crate::harness::*;

const PLAYERS: usize = 16;
const HISTORY: usize = 8;

fn random_inputs(random: &mut Rng, players: usize) -> Vec<Option<Input>> {
    let mut input = || {
        let stick = [(); 2].map(|()| random.f32() * 2.0 - 1.0);
        let mut input = Input::new(stick, random.f32() * 360.0, random.f32() * 90.0);
        (input.jump, input.duck) = (random.bool(), random.u8(..8) == 0);
        (random.u8(..8) > 0).then_some(input)
    };
    Vec::from_iter((0..players).map(|_| input()))
}

#[test]
fn a_game_that_guesses_wrong_and_rolls_back_or_reloads_keeps_its_bits() {
    let mut random = Rng::with_seed(1);
    for name in RULESETS {
        let physics = with_air_jump(name);
        let [mut straight, mut rewound] = [(); 2].map(|()| on_floor(&physics, 3));
        let mut saved = rewound.snapshot();
        for tick in 0..150 {
            let [inputs, guess] = [(); 2].map(|()| random_inputs(&mut random, 3));
            rewound.snapshot_into(&mut saved);
            rewound.set_cvar(Some(1), "sv_airjumps", "0").unwrap();
            hold(&mut rewound, 1, &guess);
            rewound.restore(&saved).unwrap();
            if random.u8(..20) == 0 {
                let bytes = rewound.save().unwrap();
                rewound = on_floor(&with_air_jump(name), 3);
                rewound.load(&bytes).unwrap();
            }
            assert_eq!(
                hold(&mut rewound, 1, &inputs),
                hold(&mut straight, 1, &inputs)
            );
            assert_eq!(
                rewound.state_hash(),
                straight.state_hash(),
                "{name}, tick {tick}"
            );
            assert_eq!(rewound.between(2, 0.25), straight.between(2, 0.25));
        }
    }
}

#[test]
fn a_change_of_physics_rolls_back_but_another_games_state_is_refused() {
    let mut game = on_floor(&physics("vq3"), 2);
    hold(&mut game, 10, &[forward()]);
    let (saved, bytes) = (game.snapshot(), game.save().unwrap());
    game.set_physics(&physics("half-life")).unwrap();
    assert_refused(
        game.load(&bytes),
        "it has `vq3`, and this game has `half-life`",
    );
    assert_refused(
        game.restore(&on_floor(&physics("vq3"), 2).snapshot()),
        "it has `vq3`",
    );
    assert_refused(
        game.restore(&on_floor(&physics("half-life"), 3).snapshot()),
        "it has 3",
    );
    game.restore(&saved).unwrap();
    assert_eq!(game.save().unwrap(), bytes);
    hold(&mut game, 125, &[forward()]);
    assert_eq!(game.player(0).unwrap().pose.velocity, [320.0, 0.0, 0.0]);
}

/// Sixteen players in the air, who have used their air jumps.
fn crowd(name: &str) -> Game {
    let mut game = on_floor(&with_air_jump(name), PLAYERS);
    for input in [None, None, jump(), None, jump()] {
        hold(&mut game, 1, &[input; PLAYERS]);
    }
    game
}

#[test]
fn replaying_eight_ticks_for_sixteen_players_needs_no_new_room_for_state() {
    for name in RULESETS {
        let mut game = crowd(name);
        let mut history: [_; HISTORY] = std::array::from_fn(|_| game.snapshot());
        let mut allocations =
            allocation_counter::measure(|| game.restore(&history[0]).unwrap()).count_total;
        for snapshot in &mut history {
            allocations += allocation_counter::measure(|| game.snapshot_into(snapshot)).count_total;
            hold(&mut game, 1, &[forward(); PLAYERS]);
        }
        assert_eq!(allocations, 0, "{name}");
        // One restore and a snapshot for each tick.
        let bytes = (1 + HISTORY) * game.save().unwrap().len();
        assert!(bytes < 100_000, "{name}: {bytes}");
    }
}

#[test]
fn without_mods_a_step_allocates_nothing_once_its_events_have_room() {
    for name in RULESETS {
        let mut game = on_floor(&physics(name), PLAYERS);
        hold(&mut game, 100, &[jump(); PLAYERS]);
        let steps = || (0..100).for_each(|_| game.step(8, &[forward(); PLAYERS]).unwrap());
        assert_eq!(allocation_counter::measure(steps).count_total, 0, "{name}");
    }
}

#[test]
fn no_number_in_a_strangers_bytes_harms_a_game_on_a_mesh_with_a_platform() {
    let mut level = Level::new("ledge", Space::MAP);
    let corners = [
        [-500.0, -500.0, 0.0],
        [500.0, -500.0, 0.0],
        [0.0, 500.0, 0.0],
    ];
    level
        .add_mesh(&corners, &[0, 1, 2], Material::Solid)
        .unwrap();
    level
        .add_box_platform([0.0; 3], [-20.0, -20.0, 0.0], [20.0, 20.0, 8.0])
        .unwrap();
    for name in ["cpm", "half-life"] {
        let spawns = [[0.0, 0.0, 8.0], [50.0, 0.0, 0.0]].map(Spawn::at);
        let mut game = Game::new(&physics(name), &level, &spawns).unwrap();
        hold(&mut game, 2, &[]);
        game.move_platform(0, [30.0, 0.0, 0.0]).unwrap();
        let saved = game.save().unwrap();
        let (body, mut accepted) = (&saved[..saved.len() - size_of::<u64>()], 0);
        for place in 0..body.len() - 4 {
            for number in [f32::NAN, f32::INFINITY, f32::MIN, 1e9] {
                let mut bytes = body.to_vec();
                bytes[place..place + 4].copy_from_slice(&number.to_le_bytes());
                bytes.extend(checksum(&bytes).to_le_bytes());
                if game.load(&bytes).is_ok() {
                    accepted += 1;
                    _ = game.step(50, &[forward()]);
                    game.between(1, 0.5).unwrap();
                }
            }
        }
        assert!(accepted > 500, "{name}: {accepted}");
    }
}
