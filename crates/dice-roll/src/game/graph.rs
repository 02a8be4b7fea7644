//! A game as a graph for Dijkstra's search.

use alloc::vec::Vec;
use core::hash::Hash;
use core::mem;
use core::ops::Range;

use grid_geom::Direction;

use super::outcome::{Outcome, Rule};
use super::reached::{Node, Reached};
use super::rules::Game;
use crate::dice::{Position, Roll};
use crate::memory::after_growth;
use crate::queue::BucketQueue;
use crate::route::RouteError;
use crate::search::backlog::Backlog;
use crate::search::dijkstra::{Graph, sift};
use crate::search::frontier::{Frontier, ROOM_BYTES};
use crate::search::tiles::Slot;

/// How many settled nodes share one entry of the backlog.
const NODES_PER_BLOCK: usize = if cfg!(test) { 8 } else { 512 };

/// Which rolls are wanted, by the nodes that they lead to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Targets {
    All,
    Unsettled,
}

/// A roll's cost, the slot and bit that it leads to, and its direction. A packed [`Node`] would be
/// written in parts and read whole, which can stall the processor.
type ListedRoll = (u64, Slot, u8, Direction);

pub(super) struct GameGraph<'a, T, S, R> {
    game: &'a Game<T, S, R>,
    pub(super) reached: Reached<T, S>,
    /// Blocks of node numbers. It covers the first `filed` nodes.
    backlog: Backlog<Range<usize>>,
    filed: usize,
}

impl<'a, T, S, R> GameGraph<'a, T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rule<T, S>,
{
    /// The graph, and the offer of its start.
    pub(super) fn new(
        game: &'a Game<T, S, R>,
        start: Position<T>,
        state: &S,
    ) -> Result<(Self, Node), RouteError> {
        let point = start.point();
        if !game.board.contains(point) {
            return Err(RouteError::StartOffBoard { point });
        }
        let (reached, start) = Reached::new(&game.board, start, state.clone());
        let graph = Self {
            game,
            reached,
            backlog: Backlog::default(),
            filed: 0,
        };
        Ok((graph, start))
    }

    /// Asks the rule about each roll from the node with this number. For those that it allows, gives
    /// `visit` the cost and the node that they lead to, unless `targets` leaves that node out.
    #[inline(always)]
    pub(super) fn for_each_roll(
        &mut self,
        number: usize,
        targets: Targets,
        mut visit: impl FnMut(&Reached<T, S>, u64, Node),
    ) -> Result<(), RouteError> {
        let mut rolls = [(0, 0, 0, Direction::North); 4];
        let count = self.list_rolls(number, targets, &mut rolls)?;
        for &(cost, slot, bit, entered_by) in rolls.iter().take(count) {
            let parent = number as u32;
            let next = Node {
                slot,
                parent,
                bit,
                entered_by,
            };
            visit(&self.reached, cost, next);
        }
        Ok(())
    }

    /// Fills the front of `rolls`, and returns how far. As the one place in a search that calls the
    /// rule, it gets the rule inlined.
    #[inline(never)]
    fn list_rolls(
        &mut self,
        number: usize,
        targets: Targets,
        rolls: &mut [ListedRoll; 4],
    ) -> Result<usize, RouteError> {
        let Self { game, reached, .. } = self;
        let mut count = 0;
        let from = reached.nodes[number];
        let state = reached.tiles.layer(from.slot).state;
        let (position, _) = reached.position(from);
        let plain_rolls = reached.plain_rolls(from);
        // A loop over a mask of the open neighbours mispredicts less than a test of each.
        let mut open = reached.board.open_sides(position.point());
        while open != 0 {
            let direction = Direction::ALL[open.trailing_zeros() as usize % 4];
            open &= open - 1;
            let (roll, state) = (Roll::new(position, direction), reached.states.key(state));
            let Some(outcome) = (game.rule)(roll, state) else {
                continue;
            };
            let Outcome { cost, die, .. } = outcome;
            let elsewhere = outcome.point.filter(|&point| point != roll.after().point());
            let new_state = Some(outcome.state).filter(|next| next != state);
            let is_plain = elsewhere.is_none() && die.is_none() && new_state.is_none();
            let (slot, bit) = if is_plain && let Some(known) = plain_rolls.get(direction) {
                known
            } else if let Some(point) = elsewhere.filter(|&point| !reached.board.contains(point)) {
                let from = position.point();
                return Err(RouteError::EndsOffBoard {
                    from,
                    direction,
                    point,
                });
            } else {
                reached.locate_roll(from, direction, elsewhere, die, new_state)
            };
            // Whether a node is settled is hard to predict, so this has no branch.
            rolls[count % 4] = (cost, slot, bit, direction);
            count += usize::from((targets == Targets::All) | !reached.is_settled(slot, bit));
        }
        Ok(count)
    }

    /// Gives the frontier the offers of these nodes again, and returns the least of their costs.
    fn revisit(
        &mut self,
        numbers: Range<usize>,
        frontier: &mut Frontier<BucketQueue<Node>>,
    ) -> Result<Option<u64>, RouteError> {
        let mut least = None;
        for number in numbers {
            let (cost, mut surprise) = (self.reached.cost(number), None);
            let offer_again = |_: &_, price, next| match frontier.add_again(cost, price, next) {
                Some(total) => least = Some(total.min(least.unwrap_or(total))),
                None => surprise = Some(next.entered_by),
            };
            self.for_each_roll(number, Targets::Unsettled, offer_again)?;
            if let Some(direction) = surprise {
                return Err(self.inconsistent_rule(number, direction));
            }
            self.limit_memory(frontier)?;
        }
        Ok(least)
    }

    pub(super) fn inconsistent_rule(&self, number: usize, direction: Direction) -> RouteError {
        let from = self.reached.point(self.reached.nodes[number]);
        RouteError::InconsistentRule { from, direction }
    }
}

impl<T, S, R> Graph for GameGraph<'_, T, S, R>
where
    T: Copy + Eq + Hash,
    S: Clone + Eq + Hash,
    R: Rule<T, S>,
{
    type Offer = Node;
    type Queue = BucketQueue<Node>;

    #[inline(always)]
    fn settle_batch(&mut self, batch: &mut Vec<Node>) {
        sift(batch, |node| self.reached.settle(node));
    }

    #[inline(always)]
    fn record(&mut self, node: Node, cost: u64) {
        self.reached.record(node, cost);
    }

    #[inline(always)]
    fn expand(&mut self, _node: Node, mut push: impl FnMut(u64, Node)) -> Result<(), RouteError> {
        self.for_each_roll(
            self.reached.nodes.len() - 1,
            Targets::Unsettled,
            #[inline(always)]
            |_, cost, next| push(cost, next),
        )
    }

    #[inline(always)]
    fn limit_memory(&mut self, frontier: &mut Frontier<Self::Queue>) -> Result<(), RouteError> {
        // Where the state keeps changing, the next offers are about as many as the slots, whatever the
        // costs. The room goes by counts and not by bytes, which differ between platforms, because
        // shedding may decide between equally cheap plays.
        let Reached { nodes, tiles, .. } = &self.reached;
        frontier.keep_within(ROOM_BYTES + nodes.len() + tiles.slot_count() * size_of::<Node>());

        let memory_limit = self.game.memory_limit;
        match after_growth(self.reached.bytes() + frontier.bytes()) > memory_limit {
            true => Err(RouteError::GaveUp { memory_limit }),
            false => Ok(()),
        }
    }

    #[inline(never)]
    fn recall(&mut self, frontier: &mut Frontier<Self::Queue>) -> Result<(), RouteError> {
        let (mut backlog, settled) = (mem::take(&mut self.backlog), self.reached.nodes.len());
        for first in (self.filed..settled).step_by(NODES_PER_BLOCK) {
            let block = first..settled.min(first + NODES_PER_BLOCK);
            backlog.file(self.reached.cost(first), block);
        }
        backlog.recall(frontier, |block, frontier, backlog| {
            if let Some(least) = self.revisit(block.clone(), frontier)? {
                backlog.file(least, block);
            }
            Ok(())
        })?;
        (self.backlog, self.filed) = (backlog, settled);
        Ok(())
    }
}
