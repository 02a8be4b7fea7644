//! The pruning table that lists the states near a goal.
//!
//! For each distance up to its *radius*, the table has a Bloom filter of the *ball* of that
//! distance: the states that so many moves or fewer take to the goal. The moves must include their
//! inverses, so those are also the states that so many moves make from the goal.
//!
//! The inner balls come from a breadth-first search with an exact set, the [`Core`]. An exact set of
//! the outer balls would take twenty times the room of their filters. They are filled depth first
//! from the core's last layer instead, which meets some states twice but stores nothing.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;
use core::ops::Range;

use super::bloom::{BloomFilter, Word};
use super::budget::{Budget, Stopped};
use super::deepening::{Graph, Node};
use super::hash::{Hashes, IndexMap};
use super::move_set::MoveSet;
use crate::notation::Move;

/// A graph whose states a [`NearGoal`] can list. Only [`hash`](Self::hash) is required: the rest is
/// for graphs that list one state for all its conjugates, or that can hash faster in bulk.
pub(crate) trait Hashed: Graph<State: Eq + Hash> {
    /// The hash under which a state is looked up.
    fn hash(&self, state: Self::State) -> u64;

    /// Adds the hash of a state after each move.
    #[inline(always)]
    fn hash_children(&self, state: Self::State, moves: MoveSet, hashes: &mut Hashes) {
        let neighbor = self.neighbors(state);
        hashes.extend(moves.moves().map(|single| self.hash(neighbor(single))));
    }

    /// The conjugate that stands for a state, and the conjugate of the move that led to it if known.
    fn representative(&self, state: Self::State, last: Move) -> (Self::State, Option<Move>) {
        (state, Some(last))
    }

    /// Adds every hash that a conjugate of this state may be looked up under.
    #[inline(always)]
    fn list(&self, state: Self::State, hashes: &mut Hashes) {
        hashes.extend([self.hash(state)].into_iter());
    }

    /// Does [`list`](Self::list) for a state after each move.
    #[inline(always)]
    fn list_children(&self, state: Self::State, moves: MoveSet, hashes: &mut Hashes) {
        let neighbor = self.neighbors(state);
        moves
            .moves()
            .for_each(|single| self.list(neighbor(single), hashes));
    }
}

/// The states nearest to the goal, each once, nearest first.
pub(crate) struct Core<'a, G: Hashed> {
    graph: &'a G,
    /// Each with the move that first led to it.
    states: IndexMap<G::State, Option<Move>>,
    /// For each distance, how many states are within it.
    ball_lens: Vec<usize>,
}

impl<'a, G: Hashed> Core<'a, G> {
    /// The most memory that one state takes: its entry with its hash, and its share of the index.
    pub(crate) const BYTES_EACH: usize = size_of::<(usize, G::State, Option<Move>)>() + 20;

    /// The states within `radius` moves of the goals.
    pub(crate) fn new(
        graph: &'a G,
        goals: &[G::State],
        radius: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        let states: IndexMap<_, _> = goals.iter().map(|&goal| (goal, None)).collect();
        let ball_lens = vec![states.len()];
        let mut core = Self {
            graph,
            states,
            ball_lens,
        };
        (0..radius).try_for_each(|_| core.grow(budget))?;
        Ok(core)
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    /// The memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        self.states.capacity() * Self::BYTES_EACH
    }

    /// The indices of the layer so many before the last. Before the first, it is empty.
    pub(crate) fn layer(&self, back: usize) -> Range<usize> {
        let end = |back: usize| self.ball_lens.iter().rev().nth(back).map_or(0, |&len| len);
        end(back + 1)..end(back)
    }

    /// A state, and the moves that may lead from it away from the goal.
    pub(crate) fn outward(&self, index: usize) -> (G::State, MoveSet) {
        let (&state, &last) = self.states.get_index(index).expect("it is in a layer");
        (
            state,
            MoveSet::not_merging_with(last).intersection(self.graph.moves()),
        )
    }

    /// The most states that the next layer can have.
    pub(crate) fn max_next_layer(&self) -> usize {
        self.layer(0).map(|index| self.outward(index).1.len()).sum()
    }

    /// Makes room for so many more states, which spares moving them all while a layer grows.
    pub(crate) fn reserve(&mut self, more: usize) {
        self.states.reserve_exact(more);
    }

    /// Adds a layer.
    pub(crate) fn grow(&mut self, budget: &mut Budget<'_>) -> Result<(), Stopped> {
        for index in self.layer(0) {
            let (state, moves) = self.outward(index);
            budget.spend(moves.len())?;
            let neighbor = self.graph.neighbors(state);
            for single in moves.moves() {
                let (next, last) = self.graph.representative(neighbor(single), single);
                self.states.entry(next).or_insert(last);
            }
        }
        self.ball_lens.push(self.states.len());
        Ok(())
    }
}

/// Lists what one of `moves` makes of a state, with up to `depth - 1` more moves. After the children
/// of each node, `drain` may take the hashes so far.
pub(crate) fn list_descendants<G: Hashed, E>(
    graph: &G,
    (state, moves): (G::State, MoveSet),
    depth: usize,
    hashes: &mut Hashes,
    drain: &mut impl FnMut(&mut Hashes) -> Result<(), E>,
) -> Result<(), E> {
    graph.list_children(state, moves, hashes);
    drain(hashes)?;
    if depth > 1 {
        let neighbor = graph.neighbors(state);
        for single in moves.moves() {
            let next = MoveSet::following(single).intersection(graph.moves());
            list_descendants(graph, (neighbor(single), next), depth - 1, hashes, drain)?;
        }
    }
    Ok(())
}

type Filter = BloomFilter<Vec<Word>, 4>;

/// A filter for each distance from 0 up. A filter never denies a state that is near, so no solution
/// is lost. When it admits one that is not, the search only goes a move further in vain.
#[derive(Clone, Default)]
pub(crate) struct NearGoal(Vec<Filter>);

impl NearGoal {
    /// Lists the balls of a core, and then one more ball in each of `outer_bytes`.
    pub(crate) fn new<G: Hashed>(
        core: &Core<'_, G>,
        outer_bytes: &[usize],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Stopped> {
        // The small balls get four bytes a state, which costs little and spares wrong turns.
        let inner = core.ball_lens.iter().map(|&len| (len, 0, 4 * len.max(16)));
        let outer = (1..)
            .zip(outer_bytes)
            .map(|(depth, &bytes)| (core.len(), depth, bytes));
        let mut table = Self::default();
        for (len, depth, bytes) in inner.chain(outer) {
            // With fewer balls, the table is weaker and still right.
            let Some(mut filter) = Filter::new(bytes) else {
                break;
            };
            // The filter takes many hashes at once, to overlap their cache misses.
            let mut drain = |hashes: &mut Hashes| {
                if hashes.as_slice().len() >= 100 {
                    budget.spend(hashes.as_slice().len())?;
                    filter.insert(hashes.as_slice());
                    hashes.clear();
                }
                Ok(())
            };
            let mut hashes = Hashes::default();
            for &state in core.states.keys().take(len) {
                core.graph.list(state, &mut hashes);
                drain(&mut hashes)?;
            }
            for index in core.layer(0).filter(|_| depth > 0) {
                list_descendants(
                    core.graph,
                    core.outward(index),
                    depth,
                    &mut hashes,
                    &mut drain,
                )?;
            }
            filter.insert(hashes.as_slice());
            table.0.push(filter);
        }
        Ok(table)
    }

    /// The first distance of which it knows nothing.
    #[inline]
    pub(crate) fn horizon(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.iter().map(Filter::bytes).sum()
    }

    /// False only if the state is more than `len` moves from the goal.
    #[inline]
    pub(crate) fn may_be_within<G: Hashed>(&self, graph: &G, state: G::State, len: usize) -> bool {
        self.0
            .get(len)
            .is_none_or(|ball| ball.may_contain(graph.hash(state)))
    }

    /// Does [`Problem::prune`](super::deepening::Problem::prune). `part` picks the state of `graph`
    /// out of a node's.
    #[inline]
    pub(crate) fn prune<G: Hashed, S>(
        &self,
        graph: &G,
        part: impl Fn(&S) -> G::State,
        nodes: &mut [Node<S>],
        len: usize,
        hashes: &mut Hashes,
    ) -> usize {
        let Some(ball) = self.0.get(len) else {
            return 0;
        };
        hashes.clear();
        for node in &*nodes {
            let start = hashes.as_slice().len();
            graph.hash_children(part(&node.state), node.moves, hashes);
            if nodes.len() > 1 {
                for &hash in &hashes.as_slice()[start..] {
                    ball.prefetch(hash);
                }
            }
        }
        let mut rest = hashes.as_slice().iter();
        for node in nodes {
            node.moves = node
                .moves
                .filter(|_| rest.next().is_some_and(|&hash| ball.may_contain(hash)));
        }
        hashes.as_slice().len()
    }
}
