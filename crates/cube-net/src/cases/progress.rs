//! Which colours a solve starts with, and when each of its stages is first done.
//!
//! A choice of colours is a *frame*: the way to hold the solved cube so that the cross is down, or
//! the first block at the lower left. CFOP has six frames, and Roux has 24.
//!
//! ```text
//! for the scrambled cube, and then after each move:
//!     for each frame:
//!         depth = how many stages in a row are done, from the first
//!         each of those stages that has not ended yet ends here
//! of the frames whose deciding stage ended, choose the one whose ends up to it have the least sum
//! ```

use core::cmp::Reverse;

use grid_geom::{Orientation, Side};
use smallvec::SmallVec;

use super::method::{Method, Plan};
use crate::appearance::mask::bringing_down;
use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::notation::Move;

/// How far a solve has come in one frame.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    frame: Orientation,
    /// How many moves were made when each stage ended, or `usize::MAX` if it has not.
    ends: [usize; Method::MOST_STAGES],
    depth: usize,
}

impl Progress {
    pub(super) const fn new(frame: Orientation) -> Self {
        Self {
            frame,
            ends: [usize::MAX; Method::MOST_STAGES],
            depth: 0,
        }
    }

    /// The ends of the stages that have ended.
    pub(super) fn ends(&self) -> &[usize] {
        &self.ends[..self.depth]
    }

    pub(super) fn ends_mut(&mut self) -> &mut [usize] {
        &mut self.ends[..self.depth]
    }

    #[inline]
    pub(super) fn reach(&mut self, depth: usize, moves_made: usize) {
        if depth > self.depth {
            self.ends[self.depth..depth].fill(moves_made);
            self.depth = depth;
        }
    }
}

impl Plan {
    /// The frames that differ for this method.
    pub(crate) fn frames(&self) -> SmallVec<[Orientation; 24]> {
        match self.has_fourfold_symmetry {
            true => Side::ALL.into_iter().map(bringing_down).collect(),
            false => Orientation::ALL.into_iter().collect(),
        }
    }

    /// The sum of the ends up to the deciding stage's. A stage that has not ended counts as `unended`.
    fn sum_of_ends(&self, ends: [usize; Method::MOST_STAGES], unended: usize) -> usize {
        let ends = ends.into_iter().take(self.deciding_stage + 1);
        ends.map(|end| end.min(unended)).sum()
    }

    /// How many stages in a row are done, on a cube that is seen in a frame.
    #[inline]
    pub(crate) fn depth(&self, cube: Cube) -> usize {
        let solved = cube.solved_pieces();
        self.stages
            .iter()
            .take_while(|stage| stage.demand.is_met(cube, solved))
            .count()
    }
}

/// The frame that a solve is in.
pub(super) fn frame_of(plan: &Plan, scrambled: Cube, moves: &[Move]) -> Orientation {
    let mut by_frame: SmallVec<[Progress; 24]> =
        plan.frames().into_iter().map(Progress::new).collect();
    let (mut cube, mut last_turn_start, mut decided) = (scrambled, None, usize::MAX);
    for moves_made in 0..=moves.len() {
        let may_have_started = plan.anchor.screen(cube);
        for progress in by_frame
            .iter_mut()
            .filter(|progress| may_have_started(progress.frame))
        {
            progress.reach(
                plan.depth(plan.anchor.in_frame(cube, progress.frame).0),
                moves_made,
            );
            decided = decided.min(progress.ends[plan.deciding_stage]);
        }
        if by_frame[0].depth == plan.stages.len() {
            last_turn_start =
                start_of_last_turn(&moves[..moves_made]).map(|start| (start, moves_made));
            break;
        }
        // Once a frame is past the deciding stage with more than a turn to go, none can win whose
        // sum is greater even if all its other stages end with the next move.
        if decided.checked_add(4) == Some(moves_made)
            && start_of_last_turn(&moves[..moves_made]) > Some(decided)
        {
            let leader = by_frame
                .iter()
                .find(|progress| progress.ends[plan.deciding_stage] == decided);
            let to_beat =
                leader.map_or(usize::MAX, |leader| plan.sum_of_ends(leader.ends, decided));
            by_frame.retain(|progress| plan.sum_of_ends(progress.ends, moves_made + 1) <= to_beat);
            if let [only] = by_frame[..] {
                return only.frame;
            }
        }
        cube = cube.turned(moves.get(moves_made..=moves_made).unwrap_or_default());
    }

    let held = scrambled.orientation();
    let very_last = last_turn_start.map_or(usize::MAX, |(_, solved)| solved);
    let rank = |progress: &&Progress| {
        // One turn before any solve ends, all but the layer of that turn is solved. That says
        // nothing of the side that the solve is on, so such an end counts as the very last.
        let ends = progress.ends.map_copy(|end| match last_turn_start {
            Some((start, solved)) if end >= start => solved,
            _ => end,
        });
        let is_elsewhere = (
            progress.frame.side_at(Side::Down) != held.side_at(Side::Down),
            progress.frame != held,
        );
        // Two layers of another side may be solved by chance a few turns before the solver's own. So
        // may its cross, long before. Only the solver's own side is ahead all along, which the sum shows.
        (
            ends[plan.deciding_stage] >= very_last,
            Reverse(progress.depth.min(plan.deciding_stage)),
            plan.sum_of_ends(ends, moves.len() + 1),
            ends,
            is_elsewhere,
        )
    };
    let started = by_frame.iter().filter(|progress| progress.depth > 0);
    started
        .min_by_key(rank)
        .map_or(held, |progress| progress.frame)
}

/// How many moves come before the last turn, which may be written as several, as in `R R`.
fn start_of_last_turn(moves: &[Move]) -> Option<usize> {
    let last = moves.last()?;
    let is_part = |single: &&Move| single.block() == last.block() || single.as_rotation().is_some();
    Some(moves.len() - moves.iter().rev().take_while(is_part).count())
}
