//! How hot the annealing is, and what it pays for what, as its work goes on.
//!
//! The numbers were fitted to random cubes of sizes 5 to 100, and small changes to them matter little.
//! Only sums, products and quotients of floats are used, which every platform rounds alike.

/// All are in wrong centres.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    pub(super) temperature: f32,
    pub(super) of_move: f32,
    pub(super) of_wing: f32,
    pub(super) of_odd_orbit: f32,
}

/// The share of the work, at its start, that goes into single slices alone.
const SLICES_FIRST: f32 = 0.08;

pub(super) struct Schedule {
    size: f32,
    /// The size, up to the one past which the same numbers do best.
    scale: f32,
    nodes: u64,
    /// The nodes that have gone into trying single slices, and into all else.
    pub(super) spent_on_slices: u64,
    pub(super) spent_on_rest: u64,
}

impl Schedule {
    pub(super) fn new(size: usize, nodes: u64) -> Self {
        Self {
            size: size as f32,
            scale: size.min(64) as f32,
            nodes,
            spent_on_slices: 0,
            spent_on_rest: 0,
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent_on_slices + self.spent_on_rest
    }

    pub(super) fn is_over(&self) -> bool {
        self.spent() >= self.nodes
    }

    /// From 0 to 1.
    fn progress(&self) -> f32 {
        (self.spent() as f32 / self.nodes as f32).min(1.)
    }

    /// Single slices come first. Later they seldom help, and least on a large cube, where each moves
    /// more pieces. So their share of the work is held down.
    pub(super) fn tries_slices(&self) -> bool {
        let share = SLICES_FIRST * self.nodes as f32 + 6. / self.scale * self.spent_on_rest as f32;
        !self.is_over() && self.spent_on_slices as f32 <= share
    }

    pub(super) fn tries_wrappings(&self) -> bool {
        !self.is_over() && self.progress() >= SLICES_FIRST
    }

    /// The prices for a sequence that has so many moves besides its skeleton's.
    pub(super) fn prices(&self, added_moves: i32) -> Prices {
        let (size, scale, progress) = (self.size, self.scale, self.progress());
        // From one value to another, and with more `bend` more of the way early on.
        let fall = |from: f32, to: f32, bend: f32| {
            to + (from - to) * (1. - progress) / (1. + bend * progress)
        };
        // There are so many more long sequences than short ones that heat alone would make one grow for
        // ever. So a move is dear while it is hot, and dearer the more there are.
        let crowding = 4. * added_moves.max(0) as f32 / (size * size * size);
        Prices {
            temperature: fall(0.6 + scale / 20., 0.07 + 1.3 / scale, 0.4 * scale),
            of_move: fall(3.5 + scale / 2., 0.52 + scale / 240., 0.8 * scale) * (1. + crowding),
            // Only single slices move wings, so the wings must settle before the centres do.
            of_wing: 0.6 * scale,
            // At the end it outweighs all that a slice can spoil.
            of_odd_orbit: 0.2 * scale * size * progress / (1.1 - progress),
        }
    }
}
