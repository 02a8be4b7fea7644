//! A smart cube, played by a model that knows only where its centres are.

mod follower;
mod restoring;
mod review;

use cube_net::{Alg, Cube, Layers, Move, Moves, Orientation, Turn};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// The quarter turns that a smart cube reports for one move, named by its centres. A slice has a list for each face.
fn quarters_of(held: Cube, single: Move) -> Vec<Vec<Move>> {
    let (side, turn) = (single.side(), single.turn());
    let faces: &[_] = match single.layers() {
        Layers::Outer(1) => &[(side, turn)],
        Layers::Outer(_) => &[(side.opposite(), turn)],
        Layers::All => &[],
        _ => &[(side, turn.inverse()), (side.opposite(), turn)],
    };
    let quarters = |&(place, turn): &(_, Turn)| {
        let face = |turn| Move::face(held.center_at(place), turn).unwrap();
        match turn {
            Turn::Half if place == side => vec![face(Turn::Clockwise); 2],
            Turn::Half => vec![face(Turn::Counterclockwise); 2],
            _ => vec![face(turn)],
        }
    };
    faces.iter().map(quarters).collect()
}

/// The quarter turns that a smart cube reports for some moves, starting from a cube.
pub(crate) fn as_reported(mut held: Cube, moves: &[Move]) -> Moves {
    let mut reported = Moves::new();
    for &single in moves {
        reported.extend(quarters_of(held, single).concat());
        held *= single;
    }
    reported
}

struct Recording {
    reported: Alg,
    /// A reading every 50 ms.
    holds: Vec<(u64, Orientation)>,
}

/// Makes each quarter turn in 110 to 200 ms. A slice's two faces are up to 45 ms apart, and the gyroscope is late by `lag`.
fn record(moves: &[Move], lag: i64, rng: &mut ChaCha8Rng) -> Recording {
    let (mut turns, mut changes) = (Vec::new(), vec![(0, Orientation::IDENTITY)]);
    let (mut now, mut held) = (1_000, Cube::SOLVED);
    for &single in moves {
        // People pause around a rotation.
        let pause = if single.layers() == Layers::All {
            250
        } else {
            0
        };
        now += pause;
        let faces = quarters_of(held, single);
        let is_half_of_it = |other: &Move| *other != single && other.half_turn() == single;
        let quarter = Move::ALL.into_iter().find(is_half_of_it).unwrap_or(single);
        for round in 0..if quarter == single { 1 } else { 2 } {
            now += rng.random_range(110..=200);
            turns.extend(faces.iter().map(|face| {
                (
                    face[round],
                    now + rng.random_range(0..=45) * u64::from(faces.len() > 1),
                )
            }));
            held *= quarter;
            changes.push((now, held.orientation()));
        }
        now += pause + 45 * u64::from(faces.len() > 1);
    }
    turns.sort_by_key(|&(_, millis)| millis);
    let hold_at = |millis: u64| {
        let mut seen = changes
            .iter()
            .filter(|(at, _)| *at == 0 || at.saturating_add_signed(lag) <= millis);
        (millis, seen.next_back().unwrap().1)
    };
    Recording {
        reported: Alg::from_timed_moves(turns).unwrap(),
        holds: (0..now + 300).step_by(50).map(hold_at).collect(),
    }
}

/// Random moves of those given, with no two in a row on one axis.
fn random_moves(choices: &[Move], len: usize, rng: &mut ChaCha8Rng) -> Moves {
    let mut moves = Moves::new();
    while moves.len() < len {
        let next = choices[rng.random_range(0..choices.len())];
        if moves
            .last()
            .is_none_or(|last| last.side().axis() != next.side().axis())
        {
            moves.extend([next]);
        }
    }
    moves
}

fn of_layers(wanted: &[Layers]) -> Vec<Move> {
    let mut moves = Move::ALL.to_vec();
    moves.retain(|single| wanted.contains(&single.layers()));
    moves
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(40)
}

fn alg(text: &str) -> Alg {
    text.parse().unwrap()
}

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}
