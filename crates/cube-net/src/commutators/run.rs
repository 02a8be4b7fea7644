//! Moves on one axis, as the turn of each layer, and the fewest block moves that make them.
//!
//! Between each two layers is a *cut*, and a run shears each cut by some turn. Rotations are free, so
//! those shears are all that matters. A block that starts at a face shears one cut, and any other
//! block shears two, in opposite ways. So a group of cuts whose shears add up to nothing takes one move
//! less than it has cuts, and any other cut takes one move.

use alloc::vec::Vec;

use grid_geom::{Axis, Orientation, Side, Turn};
use smallvec::{SmallVec, smallvec};

use crate::notation::{LayerMove, Layers};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    axis: Axis,
    /// Each layer's turn, as seen from the [side](Axis::side) of the axis and starting there.
    turns: SmallVec<[Turn; 16]>,
    shears: Shears,
    cost: i16,
    turned_layers: u16,
}

impl Run {
    /// A run that turns nothing.
    pub(crate) fn new(axis: Axis, size: usize) -> Self {
        Self {
            axis,
            turns: smallvec![Turn::Zero; size],
            shears: Shears(size as u64 - 1),
            cost: 0,
            turned_layers: 0,
        }
    }

    pub(crate) fn of_layer(axis: Axis, size: usize, layer: usize, turn: Turn) -> Self {
        let mut run = Self::new(axis, size);
        run.turn(layer, turn);
        run
    }

    fn of_move(single: LayerMove, size: usize) -> Self {
        let block = single.on_size(size).expect("the cube has the move");
        let mut run = Self::new(block.side.axis(), size);
        for layer in block.first..=block.last {
            match block.side == run.axis.side() {
                true => run.turn(layer, block.turn),
                false => run.turn(size - 1 - layer, block.turn.inverse()),
            }
        }
        run
    }

    pub(crate) fn axis(&self) -> Axis {
        self.axis
    }

    #[inline]
    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The layers that it turns, with their turns.
    pub(crate) fn turned(&self) -> impl Iterator<Item = (usize, Turn)> {
        let all = self.turns.iter().copied().enumerate();
        all.filter(|&(_, turn)| turn != Turn::Zero)
    }

    /// A move for each layer that it turns. Unlike a [`Writer`]'s, they leave out no rotation.
    pub(crate) fn layer_moves(&self) -> impl Iterator<Item = LayerMove> {
        let (side, size) = (self.axis.side(), self.turns.len());
        self.turned()
            .map(move |(layer, turn)| block_move(side, [layer; 2], turn, size))
    }

    pub(crate) fn turned_layers(&self) -> usize {
        self.turned_layers.into()
    }

    /// Turns one layer further.
    pub(crate) fn turn(&mut self, layer: usize, turn: Turn) {
        self.shears = self.shears_after(layer, turn);
        self.cost = self.shears.fewest_moves();
        let old = self.turns[layer];
        self.turns[layer] = old.then(turn);
        self.turned_layers += u16::from(old.then(turn) != Turn::Zero);
        self.turned_layers -= u16::from(old != Turn::Zero);
    }

    pub(crate) fn invert(&mut self) {
        for turn in &mut self.turns {
            *turn = turn.inverse();
        }
        self.shears = self.shears.inverse();
    }

    /// Its length in the slice-turn metric.
    pub(crate) fn cost(&self) -> i32 {
        self.cost.into()
    }

    /// What it would add to the cost to turn one layer further: -1, 0 or 1.
    #[inline]
    pub(crate) fn cost_of_turning(&self, layer: usize, turn: Turn) -> i32 {
        match self.turns.get(layer.wrapping_sub(1)..layer + 2) {
            // The usual case on a large cube: two new cuts, which are a group of their own.
            Some(&[before, own, after]) if before == own && own == after => 1,
            _ => (self.shears_after(layer, turn).fewest_moves() - self.cost).into(),
        }
    }

    /// How far the layer before a cut turns past the one after it. Cut 0 is after layer 0.
    #[inline]
    fn shear(&self, cut: usize) -> Turn {
        self.turns[cut].then(self.turns[cut + 1].inverse())
    }

    #[inline]
    fn shears_after(&self, layer: usize, turn: Turn) -> Shears {
        let mut shears = self.shears;
        let mut add = |cut, turn| shears.replace(self.shear(cut), self.shear(cut).then(turn));
        if layer > 0 {
            add(layer - 1, turn.inverse());
        }
        if layer + 1 < self.turns.len() {
            add(layer, turn);
        }
        shears
    }

    /// Its cuts in groups whose shears add up to nothing, as many as can be, and the cuts left over.
    fn group_cuts(&self) -> (Vec<Vec<usize>>, Vec<usize>) {
        let mut groups = Vec::new();
        let mut waiting: [Vec<usize>; 4] = Default::default();
        for cut in (0..self.turns.len() - 1).filter(|&cut| self.shear(cut) != Turn::Zero) {
            match waiting[self.shear(cut).inverse() as usize].pop() {
                Some(partner) => groups.push(Vec::from([partner, cut])),
                None => waiting[self.shear(cut) as usize].push(cut),
            }
        }
        // What is left is quarter turns that all go one way, and at most one half turn.
        let [_, clockwise, mut half, counterclockwise] = waiting;
        let mut quarters = [clockwise, counterclockwise].concat();
        if let ([cut], 2..) = (&half[..], quarters.len()) {
            let mut group = quarters.split_off(quarters.len() - 2);
            group.insert(group.partition_point(|other| other < cut), *cut);
            groups.push(group);
            half.clear();
        }
        while quarters.len() >= 4 {
            groups.push(quarters.split_off(quarters.len() - 4));
        }
        (groups, [quarters, half].concat())
    }
}

/// How many cuts have each shear, in 16 bits each, so that a search can keep them in a register.
#[derive(Clone, Copy, Debug)]
struct Shears(u64);

impl Shears {
    #[inline]
    fn replace(&mut self, old: Turn, new: Turn) {
        self.0 = self.0 - (1 << (16 * old as u32)) + (1 << (16 * new as u32));
    }

    /// Swaps the counts of the two quarter turns.
    fn inverse(self) -> Self {
        const QUARTERS: u64 = 0xffff_0000_ffff_0000;
        Self(self.0 & !QUARTERS | (self.0 & QUARTERS).rotate_left(32))
    }

    /// The count of the moves that [`Writer::write`] makes of them, without making any.
    #[inline]
    fn fewest_moves(self) -> i16 {
        let count = |shear: Turn| (self.0 >> (16 * shear as u32)) as u16;
        let (clockwise, counterclockwise) = (count(Turn::Clockwise), count(Turn::Counterclockwise));
        let half = count(Turn::Half);
        let pairs = clockwise.min(counterclockwise) + half / 2;
        let unpaired = clockwise.abs_diff(counterclockwise);
        let triples = half % 2 * u16::from(unpaired >= 2);
        let fours = (unpaired - 2 * triples) / 4;
        (clockwise + half + counterclockwise - pairs - triples - fours) as i16
    }
}

/// Adds a run to a list in which no run is empty, and no two neighbours are on one axis.
pub(crate) fn push_merged(runs: &mut Vec<Run>, mut run: Run) {
    if let Some(last) = runs.pop_if(|last| last.axis == run.axis) {
        for (layer, turn) in last.turned() {
            run.turn(layer, turn);
        }
    }
    if run.turned_layers > 0 {
        runs.push(run);
    }
}

/// Some moves as runs. A cube of this size must have them.
pub(crate) fn runs_of(moves: &[LayerMove], size: usize) -> Vec<Run> {
    let mut runs = Vec::new();
    for &single in moves {
        push_merged(&mut runs, Run::of_move(single, size));
    }
    runs
}

/// Moves that do the same but for a rotation, with the fewest for each stretch on one axis.
pub(crate) fn rewritten(moves: &[LayerMove], size: usize) -> Vec<LayerMove> {
    let mut writer = Writer::default();
    runs_of(moves, size)
        .iter()
        .for_each(|run| writer.write(run));
    writer.moves
}

pub(crate) fn total_cost(runs: &[Run]) -> i32 {
    runs.iter().map(Run::cost).sum()
}

/// A turn of the layers from `first` to `last`, counted from 0 at `side`, named from the nearer face.
pub(crate) fn block_move(
    side: Side,
    [first, last]: [usize; 2],
    turn: Turn,
    size: usize,
) -> LayerMove {
    if first + last >= size {
        let from_behind = [size - 1 - last, size - 1 - first];
        return block_move(side.opposite(), from_behind, turn.inverse(), size);
    }
    let layers = match (size, first) {
        (3, 1) => Layers::Middle,
        _ => Layers::Range(first as u32 + 1, last as u32 + 1),
    };
    LayerMove::new(side, layers, turn).expect("it turns some layers")
}

/// Writes runs as moves. It leaves out their rotations, and renames the later moves instead.
#[derive(Default)]
pub(crate) struct Writer {
    pub(crate) moves: Vec<LayerMove>,
    /// The rotation by which the cube after the moves differs from the cube after the runs.
    held: Orientation,
}

impl Writer {
    pub(crate) fn write(&mut self, run: &Run) {
        let (size, side) = (run.turns.len(), self.held.place_of(run.axis.side()));
        let mut write = |layers, turn| self.moves.push(block_move(side, layers, turn, size));
        let (groups, lone_cuts) = run.group_cuts();
        let mut last_layers_turn = Turn::Zero;
        for cut in lone_cuts {
            // Hands turn the thinner part.
            if 2 * (cut + 1) <= size {
                write([0, cut], run.shear(cut));
            } else {
                write([cut + 1, size - 1], run.shear(cut).inverse());
                last_layers_turn = last_layers_turn.then(run.shear(cut).inverse());
            }
        }
        for group in groups {
            let mut turn = Turn::Zero;
            for cuts in group.windows(2) {
                turn = turn.then(run.shear(cuts[0]).inverse());
                write([cuts[0] + 1, cuts[1]], turn);
            }
        }
        let extra = last_layers_turn.then(run.turns[size - 1].inverse());
        self.held = self.held.then(Orientation::rotation(side, extra));
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::{BTreeMap, VecDeque};

    use super::*;
    use crate::cubes::CubeN;

    /// Breadth-first search over all blocks, for every run of the 6×6×6.
    #[test]
    fn a_run_is_written_in_the_fewest_moves_and_they_make_it() {
        const SIZE: usize = 6;
        let turned = |run: &Run, first, last, turn| {
            let mut run = run.clone();
            (first..=last).for_each(|layer| run.turn(layer, turn));
            run
        };
        let nothing = Run::new(Axis::Z, SIZE);
        let rotations = Turn::ALL.map(|turn| (turned(&nothing, 0, SIZE - 1, turn), 0));
        let (mut queue, mut fewest) = (VecDeque::from(rotations), BTreeMap::new());
        while let Some((run, moves)) = queue.pop_front() {
            let key = Vec::from_iter(run.turns.iter().map(|turn| turn.quarters()));
            if fewest.contains_key(&key) {
                continue;
            }
            for (first, last) in
                (0..SIZE).flat_map(|last| (0..=last).map(move |first| (first, last)))
            {
                queue.extend(Turn::ALL.map(|turn| (turned(&run, first, last, turn), moves + 1)));
            }
            fewest.insert(key, (run, moves));
        }
        assert_eq!(fewest.len(), 4usize.pow(SIZE as u32));

        // One writer takes them all, with other runs between, so that its rotations add up.
        let mut writer = Writer::default();
        let [mut by_layers, mut by_moves] = [(); 2].map(|()| CubeN::solved(SIZE).unwrap());
        for (run, moves) in fewest.into_values() {
            let between = Run::of_layer(Axis::X, SIZE, 1, Turn::Clockwise);
            for (run, moves) in [(run, moves), (between, 1)] {
                writer.write(&run);
                assert_eq!((run.cost(), writer.moves.len() as i32), (moves, moves));
                by_moves = by_moves.turned(writer.moves.drain(..));
                by_layers = by_layers.turned(run.layer_moves());
            }
            let mut held = by_layers.clone();
            held.rotate(writer.held);
            assert_eq!(held, by_moves);
        }
    }
}
