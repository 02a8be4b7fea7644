//! A phase as a robot sees it: with only its own turns, and with a price on each.

use core::ops::RangeInclusive;

use grid_geom::Turn;

use super::phase::{PhaseCoordinates, PhaseState};
use super::pruning::Pruning;
use super::robot::Robot;
use crate::arrays;
use crate::engine::deepening::{Graph, Node, Problem, Root};
use crate::engine::hash::Hashes;
use crate::engine::move_set::MoveSet;
use crate::notation::Move;

/// The price of a quarter turn. Prices are whole numbers, so that openings can be taken price by price.
pub(super) const QUARTER: i16 = 2;

/// A robot's costs, rounded. They only order the search: solutions are compared by their true cost.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    half: i16,
    has_pairs: bool,
    /// By the last turn and the next. The last row is for the first turn.
    table: [[u8; 32]; 32],
}

impl Prices {
    pub(super) fn of(robot: &Robot) -> Self {
        let half = ((robot.half_turn_cost * f64::from(QUARTER) + 0.5) as i16).clamp(1, 4 * QUARTER);
        let alone = |turn: Move| {
            if turn.turn() == Turn::Half {
                half as u8
            } else {
                QUARTER as u8
            }
        };
        let mut table = [arrays::from_fn(|next| alone(Move::from_index(next))); 32];
        for last in Move::FACE_TURNS.into_iter().filter(|_| robot.has_pairs) {
            for next in MoveSet::FACE_TURNS
                .filter(|next| next.side() == last.side().opposite())
                .moves()
            {
                table[last.index()][next.index()] = alone(next).saturating_sub(alone(last));
            }
        }
        Self {
            half,
            has_pairs: robot.has_pairs,
            table,
        }
    }

    /// What a turn adds to a canonical sequence.
    #[inline]
    pub(super) fn after(&self, last: Option<Move>, turn: Move) -> i16 {
        self.table[last.map_or(31, Move::index) % 32][turn.index() % 32].into()
    }

    /// The least and the most that so many more turns can add.
    fn of_turns(&self, count: usize) -> RangeInclusive<i16> {
        let paid_for = if self.has_pairs { count / 2 } else { count };
        paid_for as i16 * self.half.min(QUARTER)..=count as i16 * self.half.max(QUARTER)
    }

    /// Every price is a multiple of this.
    pub(super) fn step(&self) -> i16 {
        if self.half % QUARTER == 0 { QUARTER } else { 1 }
    }

    /// The most turns that have this price.
    pub(super) fn most_turns(&self, price: i16) -> usize {
        (price / self.half.min(QUARTER)) as usize * (1 + usize::from(self.has_pairs))
    }
}

#[derive(Clone, Copy)]
pub(super) struct PricedState {
    phase: PhaseState,
    /// The robot's turns, as this variant of the cube has them.
    turns: MoveSet,
    /// What the rest of the opening must cost, or `None` if it may cost anything.
    to_spend: Option<i16>,
    last: Option<Move>,
}

/// A phase's root, for a robot that has these turns and so much to spend on the opening.
pub(super) fn priced_root(
    root: Root<PhaseState>,
    turns: MoveSet,
    to_spend: Option<i16>,
) -> Root<PricedState> {
    let state = PricedState {
        phase: root.state,
        turns,
        to_spend,
        last: None,
    };
    Root::new(state, root.first_moves)
}

/// The tables know all six faces, so their bounds hold for any fewer.
pub(super) struct Priced<'a, P> {
    pub(super) pruning: &'a Pruning<P>,
    pub(super) prices: Prices,
}

impl<P: PhaseCoordinates> Graph for Priced<'_, P> {
    type State = PricedState;

    #[inline]
    fn moves(&self) -> MoveSet {
        P::TURNS
    }

    #[inline]
    fn neighbors(&self, state: PricedState) -> impl Fn(Move) -> PricedState {
        let turned = self.pruning.neighbors(state.phase);
        move |turn| PricedState {
            phase: turned(turn),
            turns: state.turns,
            to_spend: state
                .to_spend
                .map(|left| left - self.prices.after(state.last, turn)),
            last: Some(turn),
        }
    }
}

impl<P: PhaseCoordinates> Problem for Priced<'_, P> {
    #[inline]
    fn is_solution(&self, state: &PricedState, turns_left: usize) -> bool {
        self.pruning.is_solution(&state.phase, turns_left)
    }

    fn may_be_within(&self, state: &PricedState, len: usize) -> bool {
        let can_spend = state
            .to_spend
            .is_none_or(|left| left == 0 || len > self.pruning.guided_turns());
        can_spend && self.pruning.may_be_within(&state.phase, len)
    }

    #[inline]
    fn prune(&self, nodes: &mut [Node<PricedState>], len: usize, hashes: &mut Hashes) -> usize {
        let mut priced = 0;
        for Node { state, moves, .. } in nodes.iter_mut() {
            *moves = moves.intersection(state.turns);
            if let (Some(left), Some(opening_left)) =
                (state.to_spend, len.checked_sub(self.pruning.guided_turns()))
            {
                priced += moves.len();
                let affordable = self.prices.of_turns(opening_left);
                *moves = moves.filter(|turn| {
                    affordable.contains(&(left - self.prices.after(state.last, turn)))
                });
            }
        }
        // Pricing a turn takes about a third as long as a look-up.
        priced / 3
            + self
                .pruning
                .prune_part(|state| state.phase, nodes, len, hashes)
    }
}
