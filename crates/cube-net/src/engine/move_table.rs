//! Move tables: what each move does to a coordinate, worked out once.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::coordinate::Coordinate;
use super::hash::IndexMap;
use super::move_set::MoveSet;
use crate::arrays::MapCopy;
use crate::cubes::Cube;
use crate::notation::Move;
use crate::sorting::sorted_indices;

/// For each value of a coordinate, its value after each move. The moves must be among the first
/// `MOVES` of [`Move::ALL`].
///
/// The caller thinks in *keys*: any numbers that describe one aspect of a cube, such as a bit for
/// each place that holds a white centre. The keys that the moves reach are numbered in rising
/// order, and that number is the value. So a key that has no gaps is its own value.
#[derive(Clone)]
pub(crate) struct MoveTable<const MOVES: usize> {
    keys: Box<[u32]>,
    rows: Box<[[u16; MOVES]]>,
}

impl<const MOVES: usize> MoveTable<MOVES> {
    /// The table of the keys that `turned` makes from `start`.
    pub(crate) fn of_keys(start: u32, moves: MoveSet, turned: &dyn Fn(u32, Move) -> u32) -> Self {
        Self::walk(start, moves, turned, &|&key| key).0
    }

    /// The table of a coordinate, and for each value a cube that has it.
    pub(crate) fn of_cubes(coordinate: Coordinate, moves: MoveSet) -> (Self, Vec<Cube>) {
        Self::walk(
            Cube::SOLVED,
            moves,
            &|cube, single| cube * single,
            &|cube| coordinate(cube).into(),
        )
    }

    /// Searches breadth first, and keeps the first example of each key.
    fn walk<T: Copy>(
        start: T,
        moves: MoveSet,
        turned: &dyn Fn(T, Move) -> T,
        key: &dyn Fn(&T) -> u32,
    ) -> (Self, Vec<T>) {
        // Until the keys are sorted, they are numbered in the order in which they were found.
        let mut found = IndexMap::from_iter([(key(&start), start)]);
        let mut rows = Vec::new();
        while let Some((_, &example)) = found.get_index(rows.len()) {
            let mut row = [0; MOVES];
            for single in moves.moves() {
                let next = turned(example, single);
                let entry = found.entry(key(&next));
                row[single.index()] = entry.index();
                entry.or_insert(next);
            }
            rows.push(row);
        }
        let keys: Vec<u32> = found.keys().copied().collect();
        let (table, numbers) = Self::in_order_of_keys(&keys, &rows);
        (table, numbers.iter().map(|&number| found[number]).collect())
    }

    /// Renumbers rows that are in the order of their finding. It also gives each value's old number.
    fn in_order_of_keys(keys: &[u32], rows: &[[usize; MOVES]]) -> (Self, Vec<usize>) {
        let numbers = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        let mut values = alloc::vec![0; numbers.len()];
        for (value, &number) in numbers.iter().enumerate() {
            values[number] = value as u16;
        }
        let renumbered = |&number: &usize| rows[number].map_copy(|next| values[next]);
        let table = Self {
            keys: numbers.iter().map(|&number| keys[number]).collect(),
            rows: numbers.iter().map(renumbered).collect(),
        };
        (table, numbers)
    }

    /// The key of each value.
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys
    }

    /// The value of a key, which the moves must be able to reach.
    pub(crate) fn value(&self, key: u32) -> u16 {
        self.keys
            .binary_search(&key)
            .expect("the table has every key that its moves reach") as u16
    }

    #[inline]
    pub(crate) fn row(&self, value: u16) -> &[u16; MOVES] {
        &self.rows[usize::from(value)]
    }
}

/// The values of two coordinates.
pub(crate) type Pair = [u16; 2];

/// The move tables of two coordinates.
#[derive(Clone)]
pub(crate) struct PairTable<const MOVES: usize>(pub(crate) [MoveTable<MOVES>; 2]);

impl<const MOVES: usize> PairTable<MOVES> {
    pub(crate) fn pair(&self, [first, second]: [u32; 2]) -> Pair {
        [self.0[0].value(first), self.0[1].value(second)]
    }

    /// How many pairs there are.
    pub(crate) fn count(&self) -> usize {
        self.0[0].keys.len() * self.0[1].keys.len()
    }

    /// A pair's place in a list of all of them.
    #[inline]
    pub(crate) fn index(&self, [first, second]: Pair) -> usize {
        usize::from(first) * self.0[1].keys.len() + usize::from(second)
    }

    /// The function that gives a pair after a move.
    #[inline]
    pub(crate) fn neighbors(&self, [first, second]: Pair) -> impl Fn(Move) -> Pair {
        let (firsts, seconds) = (self.0[0].row(first), self.0[1].row(second));
        move |single| [firsts[single.index()], seconds[single.index()]]
    }
}
