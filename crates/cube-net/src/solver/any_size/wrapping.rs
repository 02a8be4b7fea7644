//! The annealing's finer change: from `A` to `b A b'`, where `A` is slices of a run and `b` is a slice
//! across them.

use alloc::vec::Vec;

use grid_geom::{Axis, Turn};

use super::board::{Board, TURNS, is_slice};
use crate::commutators::run::Run;

#[derive(Clone, Copy)]
pub(super) struct Wrapping {
    /// These three are `b`.
    pub(super) axis: Axis,
    pub(super) slice: usize,
    pub(super) turn: Turn,
    /// Whether `A` is the whole run, or only its slices that gain by this.
    is_whole: bool,
}

impl Wrapping {
    /// Takes `A` out of the run, which must be the board's next.
    pub(super) fn split(self, run: &mut Run, board: &Board) -> Run {
        let mut wrapped = Run::new(run.axis(), board.size());
        for (slice, turn) in slices_of(run) {
            let mut all_gains = board.gains_across((run.axis(), slice, turn), self.axis);
            let gains = all_gains.nth(self.slice).expect("each layer has some");
            if self.is_whole || gains[self.turn as usize] > 0 {
                wrapped.turn(slice, turn);
            }
        }
        for (slice, turn) in wrapped.turned() {
            run.turn(slice, turn.inverse());
        }
        wrapped
    }
}

fn slices_of(run: &Run) -> impl Iterator<Item = (usize, Turn)> {
    let size = run.turns().len();
    run.turned()
        .filter(move |&(layer, _)| is_slice(layer, size))
}

/// For each turn of one slice `b`, how many more centres a wrapping puts right.
#[derive(Clone, Copy, Default)]
struct Gains {
    of_whole: [i16; 4],
    of_best_part: [i16; 4],
}

/// Finds wrappings. It keeps its sums' room from one run to the next.
#[derive(Default)]
pub(super) struct Wrapper {
    by_layer: Vec<Gains>,
}

impl Wrapper {
    /// The cheapest way to wrap the board's next run, if any costs less than `least`, and the nodes
    /// that it took to find. A price is in wrong centres. `b` and `b'` may merge with the `neighbors`.
    pub(super) fn best(
        &mut self,
        board: &Board,
        (run, neighbors): (&Run, [Option<&Run>; 2]),
        price_of_move: f32,
        mut least: f32,
    ) -> (Option<Wrapping>, usize) {
        let (size, count) = (board.size(), slices_of(run).count());
        if count == 0 {
            return (None, 0);
        }
        // A turn of a face would carry off a whole strip of `b`.
        let may_be_whole = count == run.turned_layers();
        let mut best = None;
        for axis in Axis::ALL.into_iter().filter(|&axis| axis != run.axis()) {
            self.add_up(board, run, axis);
            let [before, after] = neighbors.map(|it| it.filter(|it| it.axis() == axis));
            let fewest_moves = |beside: Option<&Run>| beside.map_or(1., |_| -1.);
            let least_for_moves = price_of_move * (fewest_moves(before) + fewest_moves(after));
            for slice in (0..size).filter(|&layer| is_slice(layer, size)) {
                let cost = |beside: Option<&Run>, turn| {
                    beside.map_or(1, |it| it.cost_of_turning(slice, turn))
                };
                for turn in TURNS {
                    let gains = &self.by_layer[slice];
                    let part_gain = gains.of_best_part[turn as usize];
                    if least_for_moves - f32::from(part_gain) >= least {
                        continue;
                    }
                    let opening = cost(before, turn);
                    let mut offer = |is_whole, closing: i32, gain: i16| {
                        let price = price_of_move * (opening + closing) as f32 - f32::from(gain);
                        if price < least {
                            least = price;
                            best = Some(Wrapping {
                                axis,
                                slice,
                                turn,
                                is_whole,
                            });
                        }
                    };
                    if may_be_whole {
                        offer(
                            true,
                            cost(after, turn.inverse()),
                            gains.of_whole[turn as usize],
                        );
                    }
                    if part_gain > 0 {
                        offer(false, 1, part_gain);
                    }
                }
            }
        }
        (best, 2 * (count + 1) * size)
    }

    /// Each slice of the run meets `b` in centres of its own, so their gains add up.
    fn add_up(&mut self, board: &Board, run: &Run, across: Axis) {
        self.by_layer.clear();
        self.by_layer.resize(board.size() - 1, Gains::default());
        for (slice, turn) in slices_of(run) {
            let all_gains = board.gains_across((run.axis(), slice, turn), across);
            for (sums, gains) in self.by_layer.iter_mut().zip(all_gains).skip(1) {
                for (turn, gain) in gains.into_iter().enumerate() {
                    sums.of_whole[turn] += gain;
                    sums.of_best_part[turn] += gain.max(0);
                }
            }
        }
    }
}
