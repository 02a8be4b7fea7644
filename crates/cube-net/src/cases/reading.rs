//! Where each stage ends, as its solver means it.
//!
//! `progress.rs` finds the frame by the strict rule: a stage ends when its goal is first reached.
//! Solvers take short cuts that hide such a moment, so this goes over the solve again in that frame.

use grid_geom::{Orientation, Side};

use super::method::Plan;
use super::progress::Progress;
use super::stage_goal::{Anchor, Look};
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::{Layers, Move};

/// `is_restored` says that the moves were restored from a smart cube's turns.
pub(super) fn as_meant(
    plan: &Plan,
    frame: Orientation,
    scrambled: Cube,
    moves: &[Move],
    is_restored: bool,
) -> Progress {
    let solve = Solve {
        plan,
        frame,
        scrambled,
        moves,
    };
    let mut progress = solve.with_merged_moves(is_restored && plan.anchor == Anchor::Centers);
    if let Some(first) = progress.ends_mut().first_mut() {
        *first = match plan.anchor {
            Anchor::Centers => solve.end_of_pseudo_cross(*first),
            // A smart cube reports the second block's first `Rw` as a turn of the first block's layer.
            Anchor::FirstBlock if !is_restored => solve.end_of_aligned_block(*first),
            Anchor::FirstBlock | Anchor::Corner => *first,
        };
    }
    let oll = plan
        .stages
        .iter()
        .rposition(|stage| stage.look == Look::Pll)
        .map(|pll| pll - 1);
    if let Some((oll, &[start, end, ..])) =
        oll.and_then(|oll| Some((oll, progress.ends().get(oll - 1..)?)))
    {
        progress.ends_mut()[oll] = solve.end_of_swallowing_oll(oll, start, end);
    }
    progress
}

struct Solve<'a> {
    plan: &'a Plan,
    frame: Orientation,
    scrambled: Cube,
    moves: &'a [Move],
}

impl Solve<'_> {
    fn seen(&self, cube: Cube) -> Cube {
        self.plan.anchor.in_frame(cube, self.frame).0
    }

    /// From the move at `start` on, how many moves are made with each, and the cube before it.
    fn turns_from(&self, start: usize) -> impl Iterator<Item = (usize, Cube, Move)> {
        let mut cube = self.scrambled.turned(&self.moves[..start]);
        (start + 1..)
            .zip(&self.moves[start..])
            .map(move |(made, &single)| {
                let before = cube;
                cube *= single;
                (made, before, single)
            })
    }

    /// A stage's last `R` and the next one's first are made as one `R2`, which then ends the stage. With
    /// `may_split_slices` so does an `M`, which may be a smart cube's quick `R` and `L'`. Roux's slices are meant.
    fn with_merged_moves(&self, may_split_slices: bool) -> Progress {
        let mut progress = Progress::new(self.frame);
        progress.reach(self.plan.depth(self.seen(self.scrambled)), 0);
        for (made, before, single) in self.turns_from(0) {
            let done = progress.ends().len();
            if done == self.plan.stages.len() {
                break;
            }
            let mut pass = |halfway: Cube| {
                // Half a turn of the last layer may solve the cube, but then the solver did not mean to.
                let depth = self.plan.depth(self.seen(halfway));
                progress.reach(depth.min(self.plan.stages.len() - 1), made);
            };
            if done > 0 && single == single.half_turn() {
                other_turns(before, single).for_each(&mut pass);
            }
            if may_split_slices && single.layers() == Layers::Middle {
                (single.face_turns().into_iter().flatten()).for_each(|face| pass(before * face));
            }
            progress.reach(self.plan.depth(self.seen(before * single)), made);
        }
        progress
    }

    /// A cross that is left a turn off its centres while a pair goes in has ended before that pair.
    /// One that is put in line at once ends with that turn.
    fn end_of_pseudo_cross(&self, end: usize) -> usize {
        let pairs = |cube: Cube| {
            let count = |pieces: PieceSet| cube.solved_pieces().within(pieces).len();
            count(PieceSet::MIDDLE_EDGES).min(count(PieceSet::CORNERS.within(PieceSet::F2L)))
        };
        let pairs_at_end = pairs(self.seen(self.scrambled.turned(&self.moves[..end])));
        let is_before_a_pair = |cube| {
            let cube = self.seen(cube);
            let mut aligned = cube.after_each_turn_of(Move::D).into_iter();
            aligned.any(|aligned| self.plan.depth(aligned) > 0 && pairs(aligned) < pairs_at_end)
        };
        let mut before_end = self
            .turns_from(0)
            .take(if pairs_at_end > 0 { end } else { 0 });
        before_end
            .find(|&(_, before, _)| is_before_a_pair(before))
            .map_or(end, |(made, ..)| made - 1)
    }

    /// A first block is done wherever its layer is turned, but the turn that brings it down to the
    /// bottom is part of building it.
    fn end_of_aligned_block(&self, end: usize) -> usize {
        let next = self
            .turns_from(end)
            .find(|(.., single)| single.as_rotation().is_none());
        let turns_block = |&(_, before, single): &(usize, Cube, Move)| {
            let (_, rotation) = self.plan.anchor.in_frame(before, self.frame);
            let is_only_the_block = self.plan.depth(self.seen(before)) == 1;
            end > 0
                && is_only_the_block
                && single.layers() == Layers::Outer(1)
                && single.side() == rotation.side_at(Side::Left)
        };
        next.filter(turns_block).map_or(end, |(made, ..)| made)
    }

    /// An OLL's last `R'` and a PLL's first `R2` are made as one `R`. The top is then never seen in
    /// one colour until the PLL is done, and the OLL would seem to solve the whole layer.
    fn end_of_swallowing_oll(&self, oll: usize, start: usize, end: usize) -> usize {
        let needs_pll = |cube: Cube| !self.seen(cube).is_solved_but_for_auf();
        if needs_pll(self.scrambled.turned(&self.moves[..end])) {
            return end;
        }
        let hides_an_end = |&(_, before, single): &(usize, Cube, Move)| {
            other_turns(before, single)
                .any(|cube| self.plan.depth(self.seen(cube)) > oll && needs_pll(cube))
        };
        self.turns_from(start)
            .take(end - start)
            .find(hides_an_end)
            .map_or(end, |(made, ..)| made)
    }
}

/// A cube after each other turn of the layers that a move turns.
fn other_turns(cube: Cube, single: Move) -> impl Iterator<Item = Cube> {
    let turns = Move::ALL[3 * single.block()..][..3].iter().copied();
    turns
        .filter(move |&other| other != single)
        .map(move |other| cube * other)
}
