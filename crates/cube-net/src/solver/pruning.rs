//! The pruning tables: which turns can still reach a phase's goal in time.
//!
//! A table of every point's distance is too large, and one of fewer coordinates says little about
//! the few points that matter: those near the goal. So these tables list just those, up to
//! symmetry, working outwards from the goal.
//!
//! ```text
//!  turns left:   1 2 … exact  |  exact + 1 … exact + 3     |  more
//!  worth trying: looked up    |  those after which a Bloom |  all
//!                as a set     |  filter holds the point    |
//! ```
//!
//! A filter may admit a point that is too far. That costs a few nodes, and never a solution.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::hashed::{Filter, Probe, TurnMap};
use super::phase::{Phase, Point};
use super::symmetry::TurnImages;
use super::turn::{FaceTurn, TurnSet};
use crate::Cube;

/// The most nodes whose look-ups are made together.
///
/// The tables do not fit the cache. So all addresses of a batch are worked out first, and then
/// read in a short loop, where the processor can wait for many at once.
pub(super) const BATCH: usize = 16;

/// A point, and the turns that are still to be tried from it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) point: Point,
    pub(super) turns: TurnSet,
    /// Where it came from, in its owner's terms.
    pub(super) origin: u16,
    pub(super) last_turn: FaceTurn,
}

#[derive(Clone)]
pub(super) struct Pruning<P> {
    phase: P,
    goal: Point,
    turn_images: Box<TurnImages>,
    /// Shell `n` has the first turns of all ways of `n + 1` turns that end by entering the goal.
    shells: Vec<TurnMap>,
    /// Filter `n` has the points within `shells.len() + n` turns of the goal.
    filters: Vec<Filter>,
}

impl<P: Phase> Pruning<P> {
    /// Builds `exact` shells, and then a filter of each size in bytes.
    pub(super) fn new(exact: usize, filter_bytes: &[usize]) -> Self {
        let (phase, goal) = (P::new(), P::point(&Cube::SOLVED));
        let turn_images = Box::new(TurnImages::new());
        let mut filters: Vec<Filter> = filter_bytes.iter().copied().map(Filter::new).collect();
        filters.iter_mut().for_each(|filter| filter.extend(&[goal]));

        let leaving = P::TURNS.those(|turn| phase.neighbors(goal)(turn) != goal);
        let mut rim = vec![(goal, leaving)];
        let mut shells = Vec::new();
        for _ in 0..exact {
            let shell = shell_around(&phase, &turn_images, &rim);
            for filter in &mut filters {
                shell.iter().for_each(|(point, _)| filter.extend(&[point]));
            }
            rim = rim_of(&phase, &shell);
            shells.push(shell);
        }
        rim.sort_unstable_by_key(|r| r.0.bits() as u16);
        let mut lists = vec![Vec::new(); filters.len() - 1];
        for batch in rim.chunks(32) {
            batch
                .iter()
                .for_each(|&(point, outward)| spread(&phase, point, outward, &mut lists));
            for (index, list) in lists.iter_mut().enumerate() {
                filters[index + 1..]
                    .iter_mut()
                    .for_each(|filter| filter.extend(list));
                list.clear();
            }
        }
        Self {
            phase,
            goal,
            turn_images,
            shells,
            filters,
        }
    }

    #[inline]
    pub(super) fn phase(&self) -> &P {
        &self.phase
    }

    #[inline]
    pub(super) fn goal(&self) -> Point {
        self.goal
    }

    /// The greatest distance from the goal that the tables know anything about.
    pub(super) fn reach(&self) -> usize {
        self.shells.len() + self.filters.len() - 1
    }

    /// Whether a point may be no farther from the goal than the shells reach.
    pub(super) fn may_be_near(&self, point: Point) -> bool {
        let filter = &self.filters[0];
        filter.may_contain(filter.probe(self.key(point)))
    }

    /// Drops nodes that are known to be more than `len` turns from the goal.
    pub(super) fn retain_near(&self, nodes: &mut Vec<Node>, len: usize) {
        let Some(filter) = self.filters.get(len.saturating_sub(self.shells.len())) else {
            return;
        };
        for batch in nodes.chunks_mut(BATCH) {
            let mut probes = [Probe::default(); BATCH];
            for (probe, node) in probes.iter_mut().zip(&*batch) {
                *probe = filter.probe(self.key(node.point));
            }
            for (node, probe) in batch.iter_mut().zip(probes) {
                node.turns = if filter.may_contain(probe) {
                    node.turns
                } else {
                    TurnSet::EMPTY
                };
            }
        }
        nodes.retain(|node| !node.turns.is_empty());
    }

    /// Keeps, for each node of a batch, the turns that may start a way of exactly `len` turns to
    /// the goal, where `len` is not 0. Returns how many points it looked up.
    pub(super) fn narrow(&self, batch: &mut [Node], len: usize) -> usize {
        if let Some(shell) = self.shells.get(len - 1) {
            self.narrow_by_shell(batch, shell)
        } else if let Some(filter) = self.filters.get(len - 1 - self.shells.len()) {
            self.narrow_by_filter(batch, filter)
        } else {
            0
        }
    }

    fn narrow_by_shell(&self, batch: &mut [Node], shell: &TurnMap) -> usize {
        let mut keys = [Point::default(); BATCH];
        for (key, node) in keys.iter_mut().zip(&*batch) {
            *key = self.key(node.point);
        }
        for (node, key) in batch.iter_mut().zip(keys) {
            let reducer = self.phase.reducers(node.point).first();
            node.turns = node.turns & self.turn_images.sources(shell.turns(key), reducer);
        }
        batch.len()
    }

    fn narrow_by_filter(&self, batch: &mut [Node], filter: &Filter) -> usize {
        let mut probes = [[Probe::default(); FaceTurn::COUNT]; BATCH];
        let mut count = 0;
        for (probes, node) in probes.iter_mut().zip(&*batch) {
            let neighbor = self.phase.neighbors(node.point);
            for turn in node.turns {
                probes[turn.index()] = filter.probe(self.key(neighbor(turn)));
                count += 1;
            }
        }
        // Testing every turn keeps this loop free of branches. A blank probe costs no cache miss.
        for (node, probes) in batch.iter_mut().zip(&probes) {
            let probes = probes[..P::TURN_COUNT].iter().rev();
            let near = probes.fold(0, |bits, &probe| {
                2 * bits + u32::from(filter.may_contain(probe))
            });
            node.turns = node.turns & TurnSet::from_bits(near);
        }
        count
    }

    /// The image of a point under which the tables list it.
    #[inline(always)]
    fn key(&self, point: Point) -> Point {
        self.phase
            .reduced(point, self.phase.reducers(point).first())
    }
}

/// The points one turn beyond a rim, each with the turns that lead back.
fn shell_around(phase: &impl Phase, images: &TurnImages, rim: &[(Point, TurnSet)]) -> TurnMap {
    let inverses: Vec<FaceTurn> = TurnSet::ALL.into_iter().map(FaceTurn::inverse).collect();
    let mut entries = Vec::new();
    for &(point, outward) in rim {
        for turn in outward {
            let (next, back) = (phase.neighbors(point)(turn), inverses[turn.index()]);
            // A look-up takes the first reducer, which may lead to any of these images.
            for reducer in phase.reducers(next).iter() {
                entries.push((phase.reduced(next, reducer), images.image(back, reducer)));
            }
        }
    }
    TurnMap::new(&entries)
}

/// One image of each point of a shell, with the turns that can make its ways longer.
fn rim_of<P: Phase>(phase: &P, shell: &TurnMap) -> Vec<(Point, TurnSet)> {
    let is_least = |point| {
        phase
            .reducers(point)
            .iter()
            .all(|by| point <= phase.reduced(point, by))
    };
    let outward = |inward: TurnSet| {
        let other_faces = inward
            .into_iter()
            .map(|turn| !TurnSet::of_face(turn.side()));
        P::TURNS & other_faces.fold(TurnSet::EMPTY, |all, more| all | more)
    };
    let least = shell.iter().filter(|&(point, _)| is_least(point));
    least
        .map(|(point, inward)| (point, outward(inward)))
        .collect()
}

/// Lists the points one turn away in the first list, those two away in the second, and so on.
fn spread<P: Phase>(phase: &P, point: Point, turns: TurnSet, lists: &mut [Vec<Point>]) {
    let Some((nearest, farther)) = lists.split_first_mut() else {
        return;
    };
    let neighbor = phase.neighbors(point);
    for turn in turns {
        let next = neighbor(turn);
        for reducer in phase.reducers(next).iter() {
            nearest.push(phase.reduced(next, reducer));
        }
        if !farther.is_empty() {
            spread(phase, next, P::TURNS & turn.followers(), farther);
        }
    }
}
