//! One stage of a solve that has been read.

use core::ops::Range;
use core::time::Duration;

use grid_geom::{Orientation, Side};

use super::case::Case;
use super::cmll::Cmll;
use super::method::Method;
use super::oll::Oll;
use super::pll::Pll;
use super::stage_goal::{Demand, Look, StageGoal};
use crate::appearance::Mask;
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::{Metric, Moves};

/// One stage of an [`Analysis`](super::Analysis). A stage that was skipped has no moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stage {
    pub(super) method: Method,
    /// Its place among the method's stages.
    pub(super) index: usize,
    /// How to hold the solved cube so that the cross is down, or the first block at the lower left.
    pub(crate) frame: Orientation,
    /// Whether the stage before it solved the whole last layer.
    pub(crate) is_after_one_look: bool,
    pub(super) before: Cube,
    pub(super) start: usize,
    pub(super) moves: Moves,
    pub(super) span: Range<usize>,
    pub(super) duration: Option<Duration>,
    pub(super) pause: Option<Duration>,
}

impl Stage {
    /// Its name, such as `Cross` or `Pair 2`. Each [`Method`](super::Method) lists its own.
    ///
    /// Where one algorithm solves the whole last layer, `OLL` is named `ZBLL` if the edges were
    /// oriented and `1LLL` if not, and what is left of `PLL` is named `AUF`.
    pub fn name(&self) -> &'static str {
        if self.is_after_one_look {
            return "AUF";
        }
        if !self.solves_last_layer() {
            return self.goal().name;
        }
        let cube = self.seen(self.before);
        match Demand::Oriented(PieceSet::NONE, PieceSet::EDGES).is_met(cube, cube.solved_pieces()) {
            true => "ZBLL",
            false => "1LLL",
        }
    }

    /// Whether it is an OLL that leaves no PLL.
    pub(crate) fn solves_last_layer(&self) -> bool {
        let next = self.method.plan().stages.get(self.index + 1);
        next.is_some_and(|next| next.look == Look::Pll)
            && !self.moves.is_empty()
            && self.seen(self.after()).is_solved_but_for_auf()
    }

    fn seen(&self, cube: Cube) -> Cube {
        self.method.plan().anchor.in_frame(cube, self.frame).0
    }

    pub(crate) const fn goal(&self) -> StageGoal {
        self.method.plan().stages[self.index]
    }

    /// How many moves were made before it, rotations included.
    pub const fn start(&self) -> usize {
        self.start
    }

    /// How many moves were made when it was done, rotations included.
    pub fn end(&self) -> usize {
        self.start + self.moves.len()
    }

    /// Its moves, with any brackets written out.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The length of its [`moves`](Self::moves) in a metric.
    pub fn count(&self, metric: Metric) -> u64 {
        self.moves
            .iter()
            .map(|&single| metric.of(single.into()))
            .sum()
    }

    /// The bytes of the solve's text that hold its moves, as [`Step::span`](crate::Step::span)
    /// gives them. A skip has an empty span where the stage before it ends. Two spans overlap
    /// where both stages use one bracket's moves.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The case that it solves: an `OLL`, `PLL` or `CMLL` stage has one, unless it was skipped or
    /// needed only a `U` turn.
    pub fn case(&self) -> Option<Case> {
        match self.goal().look {
            Look::Oll if self.method != Method::Beginner => {
                Oll::of(self.last_layer_on_top()).map(Case::Oll)
            }
            Look::Pll => Pll::of(self.last_layer_on_top()).map(Case::Pll),
            Look::Top if self.method == Method::Roux => {
                Cmll::of(self.seen(self.before)).map(Case::Cmll)
            }
            _ => None,
        }
    }

    /// The time from the move before it, or from 0 for the first stage, to its last move.
    ///
    /// There is none unless both of those moves [carry a time](crate::Step::millis), and none if
    /// the time runs backwards. The first stage has none if its first move is timed after a minute,
    /// as with the time of day, since its start is then not known. A skip in a timed solve takes no time.
    pub const fn duration(&self) -> Option<Duration> {
        self.duration
    }

    /// The part of its [`duration`](Self::duration) before its first turn, which is the time spent
    /// recognising it. A rotation is no turn.
    pub const fn pause(&self) -> Option<Duration> {
        self.pause
    }

    /// The cube before its first move.
    pub const fn before(&self) -> Cube {
        self.before
    }

    /// The cube after its last move.
    pub fn after(&self) -> Cube {
        self.before.turned(&self.moves)
    }

    /// The cube before a stage of the last layer, rotated if that layer is not on top.
    pub(crate) fn last_layer_on_top(&self) -> Cube {
        let anchor = self.method.plan().anchor;
        let (_, rotation) = anchor.in_frame(self.before, self.frame);
        self.before * Cube::rotation(anchor.bringing_top_up(rotation))
    }

    /// The stickers that matter: those that this stage solves, and those that it must keep.
    pub(crate) fn mask(&self) -> Mask {
        let bottom = self.frame.side_at(Side::Down);
        if self.goal().look == Look::Oll {
            return Mask::OLL.on_side(bottom);
        }
        let plan = self.method.plan();
        let after = self.seen(self.after());
        let stages = plan.stages[..=self.index]
            .iter()
            .map(|stage| stage.demand.pieces(after));
        let pieces = stages
            .fold(plan.anchor.centers(), PieceSet::and)
            .rotated(self.frame.inverse());
        Mask::of_pieces(pieces)
    }
}
