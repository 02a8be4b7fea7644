//! Adds slices to a skeleton, by simulated annealing, so that many wings and centres end at home and
//! each orbit of wings is even.
//!
//! Slices with wings are the only moves that are changed, so the skeleton stays solved.

use alloc::vec::Vec;
use core::mem;

use grid_geom::{Axis, Turn};

use super::board::{Board, Counts, TURNS, is_slice};
use super::schedule::{Prices, Schedule};
use super::wrapping::{Wrapper, Wrapping};
use crate::commutators::run::{Run, push_merged, total_cost};
use crate::engine::budget::{Budget, Stopped};
use crate::hashing::hash;

/// The moves that insertions will take, in tenths, if these pieces are left to them.
fn tenths_to_finish(wrong: Counts) -> i32 {
    23 * wrong.wings + 15 * wrong.centers
}

/// The most promising sequence that about so many nodes find. The board is at the skeleton's start.
pub(super) fn align(
    board: Board,
    skeleton: Vec<Run>,
    (nodes, seed): (u64, u64),
    budget: &mut Budget<'_>,
) -> Result<Vec<Run>, Stopped> {
    let schedule = Schedule::new(board.size(), nodes);
    let mut annealer = Annealer {
        board,
        skeleton_cost: total_cost(&skeleton),
        before: Vec::new(),
        after: skeleton.into_iter().rev().collect(),
        is_inverted: false,
        prices: schedule.prices(0),
        schedule,
        random: hash(seed + 1),
        wrapper: Wrapper::default(),
    };
    let mut best: Option<(i32, Vec<Run>)> = None;
    loop {
        let is_over = annealer.schedule.is_over();
        if is_over {
            annealer.make_even();
        }
        let cost = total_cost(&annealer.after);
        let estimate = 10 * cost + tenths_to_finish(annealer.board.wrong());
        if annealer.board.is_even() && best.as_ref().is_none_or(|best| estimate < best.0) {
            best = Some((estimate, annealer.sequence()));
        }
        if is_over {
            return Ok(best.expect("some sequence was even").1);
        }
        annealer.sweep(cost, budget)?;
    }
}

/// A point that sweeps along the sequence, and tries changes where it is.
struct Annealer {
    board: Board,
    /// The runs on each side of the point, with the nearest last.
    before: Vec<Run>,
    after: Vec<Run>,
    /// A sweep back is a sweep along the inverse, which spares the board a way back to the start.
    is_inverted: bool,
    skeleton_cost: i32,
    schedule: Schedule,
    prices: Prices,
    random: u64,
    wrapper: Wrapper,
}

impl Annealer {
    /// The whole sequence, between two sweeps.
    fn sequence(&self) -> Vec<Run> {
        let mut runs = self.after.clone();
        match self.is_inverted {
            true => runs.iter_mut().for_each(Run::invert),
            false => runs.reverse(),
        }
        runs
    }

    fn next_random(&mut self) -> u64 {
        self.random = self.random.wrapping_add(1);
        hash(hash(self.random))
    }

    /// How much worse the next change may make things. Each further `temperature` is half as likely.
    fn tolerance(&mut self) -> f32 {
        let bits = self.next_random();
        let fraction = (bits >> 48) as f32 / 65_536.;
        self.prices.temperature * (bits.trailing_zeros() as f32 + fraction)
    }

    fn sweep(&mut self, cost: i32, budget: &mut Budget<'_>) -> Result<(), Stopped> {
        // A wrapping adds runs, which are not wrapped in their turn, or a sweep might never end.
        let mut untried = self.after.len();
        let mut counted = self.schedule.spent();
        // Judging the sequence and turning the board round read every piece.
        self.schedule.spent_on_rest += self.board.size().pow(2) as u64 / 2;
        loop {
            let tries_slices = self.schedule.tries_slices();
            self.prices = self.schedule.prices(cost - self.skeleton_cost);
            if tries_slices {
                let empty = Run::new(self.free_axis(), self.board.size());
                self.pass(empty, true);
            }
            budget.spend((self.schedule.spent() - counted) as usize)?;
            counted = self.schedule.spent();

            let Some(run) = self.after.pop() else { break };
            let may_wrap = self.schedule.tries_wrappings() && self.after.len() < untried;
            untried = untried.min(self.after.len());
            match may_wrap.then(|| self.best_wrapping(&run)).flatten() {
                Some(wrapping) => self.wrap(run, wrapping),
                None => self.pass(run, tries_slices),
            }
        }
        self.before.iter_mut().for_each(Run::invert);
        mem::swap(&mut self.before, &mut self.after);
        self.board.turn_round();
        self.is_inverted ^= true;
        Ok(())
    }

    /// The last resort, with few nodes: starts the sequence with a quarter turn for each odd orbit.
    fn make_even(&mut self) {
        for slice in 1..self.board.size() / 2 {
            if self.board.is_odd_at(slice) {
                self.add_next(Axis::X, slice, Turn::Clockwise);
            }
        }
    }

    /// An axis that neither run beside the point is on.
    fn free_axis(&mut self) -> Axis {
        let taken = [&self.before, &self.after].map(|runs| runs.last().map(Run::axis));
        let axes = Axis::ALL
            .into_iter()
            .cycle()
            .skip((self.next_random() % 3) as usize);
        let mut free = axes.filter(|&axis| !taken.contains(&Some(axis)));
        free.next().expect("two runs leave an axis")
    }

    /// Moves the point past a run, in which each slice may first get a better turn.
    fn pass(&mut self, mut run: Run, tries_slices: bool) {
        let (axis, size) = (run.axis(), self.board.size());
        for layer in 0..size {
            let old = run.turns()[layer];
            if tries_slices && is_slice(layer, size) {
                self.schedule.spent_on_slices += size as u64;
                if let Some(turn) = self.best_turn(&run, layer) {
                    run.turn(layer, turn);
                }
            }
            let new = run.turns()[layer];
            if [old, new] != [Turn::Zero; 2] {
                self.schedule.spent_on_rest += self.board.pass(axis, layer, old, new) as u64;
            }
        }
        push_merged(&mut self.before, run);
    }

    /// The best turn to add to a slice of the next run, if it is tolerable.
    #[inline]
    fn best_turn(&mut self, run: &Run, slice: usize) -> Option<Turn> {
        let (mut best, mut least) = (None, self.tolerance());
        let prices = self.prices;
        let price_of = |wrong: Counts| prices.of_wing * wrong.wings as f32 + wrong.centers as f32;
        let wrong = self.board.wrong_after(run.axis(), slice);
        let of_parity = match self.board.is_odd_at(slice) {
            true => -prices.of_odd_orbit,
            false => prices.of_odd_orbit,
        };
        for turn in TURNS {
            let mut price = price_of(wrong[turn as usize]) - price_of(wrong[0]);
            price += if turn == Turn::Half { 0. } else { of_parity };
            // Most turns are too bad even if they save a move, which is slower to find out.
            if price - prices.of_move < least {
                price += prices.of_move * run.cost_of_turning(slice, turn) as f32;
                if price < least {
                    (best, least) = (Some(turn), price);
                }
            }
        }
        best
    }

    /// The best way to wrap the next run, if it is tolerable.
    fn best_wrapping(&mut self, run: &Run) -> Option<Wrapping> {
        let (tolerance, price) = (self.tolerance(), self.prices.of_move);
        let neighbors = [self.before.last(), self.after.last()];
        let (best, nodes) = (self.wrapper).best(&self.board, (run, neighbors), price, tolerance);
        self.schedule.spent_on_rest += nodes as u64;
        best
    }

    /// Makes a wrapping `b A b'`, and moves the point past `b A`.
    fn wrap(&mut self, mut run: Run, wrapping: Wrapping) {
        let wrapped = wrapping.split(&mut run, &self.board);
        let (axis, slice, turn) = (wrapping.axis, wrapping.slice, wrapping.turn);
        self.board.pass(axis, slice, Turn::Zero, turn);
        let opening = Run::of_layer(axis, self.board.size(), slice, turn);
        push_merged(&mut self.before, opening);
        self.pass(wrapped, false);
        push_merged(&mut self.after, run);
        self.add_next(axis, slice, turn.inverse());
    }

    /// Adds a turn of a slice just after the point.
    fn add_next(&mut self, axis: Axis, slice: usize, turn: Turn) {
        // What is wanted before a move is what is wanted after it, with the move undone.
        self.board.pass(axis, slice, turn.inverse(), Turn::Zero);
        let run = Run::of_layer(axis, self.board.size(), slice, turn);
        push_merged(&mut self.after, run);
    }
}
