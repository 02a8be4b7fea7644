//! Chooses the rotations, wide moves and slices that best explain a gyroscope's readings.
//!
//! The gyroscope is in the cube's core, so it turns with the centres. A reported `L` may have been `L` or
//! `Rw`, and a reported `R' L` may have been `M'` or those two turns. Each choice leads to a hold. The readings
//! come late, miss quick moves, and wobble, so no single one decides. This is the Viterbi algorithm over
//! the 24 holds, and its cost is in milliseconds:
//!
//! ```text
//! for each turn or changed reading, in the order of time:
//!     each hold but the one last read pays for the time that has passed
//!     at a turn:     each hold is reached from itself, or by the move that turns the centres
//!     at a reading:  the hold that is read may also be reached from the cheapest one, by a rotation
//! go back from the hold that was read last
//! ```

use alloc::vec::Vec;

use grid_geom::Orientation;

use crate::arrays;
use crate::notation::{Layers, Move, Moves};
use crate::reported::{self, Gaps, TimedMove};
use crate::sorting::sort_by_key;

/// The cost of a rotation. Less that of a wide move, it is how far from a turn its reading may be.
const ROTATION: u64 = 150;
const WIDE_MOVE: u64 = 20;
/// The cost of two opposite turns at once that are no slice. So `M' U M` needs no reading between its
/// slices if they are less than twice this apart.
const NO_SLICE: u64 = 100;
/// A longer wait decides nothing more, and to cut it keeps the sums small.
const LONGEST_WAIT: u64 = 10_000;

const HOLDS: usize = Orientation::ALL.len();

#[derive(Clone, Copy)]
enum Event {
    Turn(TimedMove),
    Reading(u64, Orientation),
}

impl Event {
    const fn millis(self) -> u64 {
        match self {
            Self::Turn(turn) => turn.ended,
            Self::Reading(millis, _) => millis,
        }
    }
}

/// The hold at the first turn, and the moves from there. `start` is the hold where no reading says otherwise.
pub(super) fn restore(
    turns: &[TimedMove],
    gaps: Gaps,
    start: Orientation,
    readings: &[(u64, Orientation)],
) -> (Orientation, Vec<TimedMove>) {
    let events = timeline(reported::merge(turns.to_vec(), gaps), readings);
    let holds = likeliest_holds(&events, start);

    let first_turn = (events.iter()).position(|event| matches!(event, Event::Turn(_)));
    let first_hold = first_turn.map_or(start, |index| holds[index]);
    let (mut made, mut hold, mut rotated_at) = (Vec::<TimedMove>::new(), first_hold, 0);
    for (&event, around) in events.iter().zip(holds.windows(2)) {
        let (before, after) = (around[0], around[1]);
        let Event::Turn(turn) = event else {
            if before != after {
                rotated_at = event.millis();
            }
            continue;
        };
        // All the rotations between two turns are given as their sum.
        let rotations = Moves::of_rotation(hold.inverse().then(before));
        made.extend(rotations.into_iter().map(|single| TimedMove {
            single,
            started: rotated_at,
            ended: rotated_at,
            ..turn
        }));
        let from = made.len();
        match (before != after, turn.single.layers()) {
            (true, _) => made.push(TimedMove {
                single: with_centers(turn.single),
                ..turn
            }),
            (false, Layers::Middle) => made.extend(faces_of(turn, turns)),
            (false, _) => made.push(turn),
        }
        reported::rename(&mut made[from..], before);
        hold = after;
    }
    (first_hold, made)
}

/// The turns in their own order, and among them each reading that differs from the one before it.
fn timeline(turns: Vec<TimedMove>, readings: &[(u64, Orientation)]) -> Vec<Event> {
    let mut readings = readings.to_vec();
    sort_by_key(&mut readings, |&(millis, _)| millis);
    readings.dedup_by_key(|&mut (_, hold)| hold);
    let readings = readings.into_iter();
    let mut readings = readings
        .map(|(at, hold)| Event::Reading(at, hold))
        .peekable();
    let mut events = Vec::new();
    for turn in turns {
        while let Some(reading) = readings.next_if(|reading| reading.millis() <= turn.ended) {
            events.push(reading);
        }
        events.push(Event::Turn(turn));
    }
    events.extend(readings);
    events
}

/// The hold before each event, and after the last.
fn likeliest_holds(events: &[Event], start: Orientation) -> Vec<Orientation> {
    let mut costs: [u64; HOLDS] = arrays::from_fn(|index| u64::from(index != start.index()));
    let (mut now, mut last_read) = (0, None);
    let mut origins = Vec::with_capacity(events.len());
    for &event in events {
        wait(&mut costs, last_read, event.millis().saturating_sub(now));
        now = now.max(event.millis());
        let mut came_from = Orientation::ALL;
        let before = costs;
        let mut reach =
            |from: Orientation, to: Orientation, cost: u64, costs: &mut [u64; HOLDS]| {
                if before[from.index()] + cost < costs[to.index()] {
                    (costs[to.index()], came_from[to.index()]) =
                        (before[from.index()] + cost, from);
                }
            };
        match event {
            Event::Reading(_, hold) => {
                reach(cheapest(&before), hold, ROTATION, &mut costs);
                last_read = Some(hold);
            }
            Event::Turn(TimedMove { single, .. }) => {
                let (staying, moving) = match single.layers() {
                    Layers::Middle => (NO_SLICE, 0),
                    _ => (0, WIDE_MOVE),
                };
                costs.iter_mut().for_each(|cost| *cost += staying);
                let rotation = with_centers(single).rotation_of_centers();
                for from in Orientation::ALL {
                    reach(from, rotation.then(from), moving, &mut costs);
                }
            }
        }
        origins.push(came_from);
    }
    wait(&mut costs, last_read, LONGEST_WAIT);

    let mut holds = alloc::vec![cheapest(&costs); events.len() + 1];
    for (index, came_from) in origins.iter().enumerate().rev() {
        holds[index] = came_from[holds[index + 1].index()];
    }
    holds
}

fn wait(costs: &mut [u64; HOLDS], read: Option<Orientation>, millis: u64) {
    for (cost, hold) in costs.iter_mut().zip(Orientation::ALL) {
        if read.is_some_and(|read| read != hold) {
            *cost += millis.min(LONGEST_WAIT);
        }
    }
}

fn cheapest(costs: &[u64; HOLDS]) -> Orientation {
    let holds = Orientation::ALL.into_iter();
    holds
        .min_by_key(|hold| costs[hold.index()])
        .unwrap_or_default()
}

/// The move that is reported as this face turn or slice, and turns the centres: `Rw` for `L`.
fn with_centers(single: Move) -> Move {
    match single.layers() {
        Layers::Outer(1) => single.opposite_wide(),
        _ => single,
    }
}

/// The two face turns that were taken for a slice, in their reported order and with their own times.
fn faces_of(slice: TimedMove, turns: &[TimedMove]) -> [TimedMove; 2] {
    let parts = &turns[slice.first as usize..=slice.last as usize];
    let [one, other] = slice.single.face_turns().map(|face| {
        let single = face.expect("a slice turns against two faces");
        let last_part = parts
            .iter()
            .rfind(|part| part.single.side() == single.side());
        TimedMove {
            single,
            ..*last_part.expect("a slice was made of both")
        }
    });
    match one.last < other.last {
        true => [one, other],
        false => [other, one],
    }
}
