//! A key of 32 bits for each position that a search has met, and a bit for whether it is settled.
//!
//! A position is *dense* if its state and its die are among the first that turn up. Each such state has
//! a layer of [`Tiles`], with a bit for each die in each cell. Any other position is *sparse*, and has
//! an entry in a hash table. So a game with few states needs almost no hashing, and one with a state for
//! each position wastes only a few tiles.

use alloc::vec::Vec;
use core::hash::Hash;
use core::mem;

use grid_geom::{Direction, Point};

use super::dice::Dice;
use super::sparse::{Place, Sparse, place};
use super::state_size::{StateSize, copy_to_keep};
use crate::dice::{Die, Position};
use crate::ground::Board;
use crate::interner::Interner;
use crate::memory::MemoryUse;
use crate::search::tiles::{Slot, SmallLayer, Tiles, UNLINKED, slots_per_layer};

/// For a dense position, its slot times 64 plus its die's number. For a sparse one, `FIRST_SPARSE` plus
/// its number in the hash table. Either way, `key % 64` is its bit in a word of settled positions.
pub(super) type Key = u32;

const FIRST_SPARSE: Key = 1 << 31;
/// Stands for a key that has not been looked up yet.
pub(super) const PENDING: Key = Key::MAX;
const WORD: u32 = u64::BITS;
/// A state is given a layer for each so many bytes of the memory limit. If each fills only one cell,
/// they waste little of it, and the table of their states stays in the cache.
const LIMIT_BYTES_PER_LAYER: usize = 128 << 10;

/// A position whose die a rule has made, and that is still to be looked up.
#[derive(Clone)]
struct WithNewDie<T, S> {
    index: u32,
    die: Die<T>,
    /// Its die's number is found first.
    place: Place,
    state: S,
}

#[derive(Clone)]
pub(super) struct Positions<T, S> {
    pub(super) dice: Dice<T>,
    /// The states that have a layer, by its number.
    layers: Interner<S, SmallLayer>,
    is_board_small: bool,
    max_layers: usize,
    dense: Tiles<u32, u64>,
    sparse: Sparse<S>,
    sparse_words: Vec<u64>,
    with_new_dice: Vec<WithNewDie<T, S>>,
    /// The caller's index for each position in the batch of `sparse`.
    sparse_indexes: Vec<u32>,
    pub(super) state_size: StateSize<S>,
    memory: MemoryUse,
}

impl<T: Copy, S> Positions<T, S> {
    pub(super) fn new(board: &Board, state_size: StateSize<S>, memory_limit: usize) -> Self {
        let dense_slots = (FIRST_SPARSE / WORD) as usize;
        Self {
            dice: Dice::new(),
            layers: Interner::new(),
            is_board_small: SmallLayer::fits(board.width(), board.height()),
            max_layers: (dense_slots / slots_per_layer(board.width(), board.height()))
                .min(1 + memory_limit / LIMIT_BYTES_PER_LAYER),
            dense: Tiles::new(),
            sparse: Sparse::new(board.width()),
            sparse_words: Vec::new(),
            with_new_dice: Vec::new(),
            sparse_indexes: Vec::new(),
            state_size,
            memory: MemoryUse::default(),
        }
    }

    #[inline(always)]
    pub(super) fn bytes(&self) -> usize {
        let dense = self.dice.bytes() + self.layers.bytes() + self.dense.bytes();
        dense + self.sparse.bytes() + self.memory.bytes()
    }

    #[inline(always)]
    pub(super) fn has_sparse(&self) -> bool {
        self.sparse.len() > 0
    }

    /// The cell and the die's number.
    #[inline(always)]
    pub(super) fn place(&self, key: Key) -> (Point, u32) {
        let (from_corner, die) = match key.checked_sub(FIRST_SPARSE) {
            None => (self.dense.point(key / WORD), key % WORD),
            Some(number) => split(self.sparse.place(number)),
        };
        (Point::new(from_corner.x + 1, from_corner.y + 1), die)
    }

    #[inline(always)]
    pub(super) fn state(&self, key: Key) -> &S {
        match key.checked_sub(FIRST_SPARSE) {
            None => self.layers.key(self.dense.layer(key / WORD)),
            Some(number) => self.sparse.state(number),
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> (Position<T>, &S) {
        let (point, die) = self.place(key);
        (Position::new(point, self.dice.get(die)), self.state(key))
    }

    #[inline(always)]
    pub(super) fn is_settled(&self, key: Key) -> bool {
        let word = match key.checked_sub(FIRST_SPARSE) {
            None => self.dense[key / WORD],
            Some(number) => self.sparse_words[(number / WORD) as usize],
        };
        word >> (key % WORD) & 1 == 1
    }

    /// Marks a position as settled, and says whether that is news.
    #[inline(always)]
    pub(super) fn settle(&mut self, key: Key) -> bool {
        let word = match key.checked_sub(FIRST_SPARSE) {
            None => &mut self.dense[key / WORD],
            Some(number) => &mut self.sparse_words[(number / WORD) as usize],
        };
        let before = *word;
        *word |= 1 << (key % WORD);
        *word != before
    }

    /// The words of settled positions, dense and then sparse.
    pub(super) fn words(&self) -> impl Iterator<Item = u64> {
        self.dense
            .entries()
            .iter()
            .chain(&self.sparse_words)
            .copied()
    }

    /// The index of a key's word among [`words`](Self::words), and how many lower bits are set in it.
    #[inline]
    pub(super) fn word_and_rank(&self, key: Key) -> (usize, u32) {
        let (skipped, words) = match key < FIRST_SPARSE {
            true => (0, self.dense.entries()),
            false => (self.dense.entries().len(), &self.sparse_words[..]),
        };
        let index = (key % FIRST_SPARSE / WORD) as usize;
        let lower_bits = words[index] & ((1 << (key % WORD)) - 1);
        (skipped + index, lower_bits.count_ones())
    }

    /// The cells next to a position, for [`step`](Self::step). All four are looked up at once, which is
    /// cheaper than each.
    #[inline(always)]
    pub(super) fn neighbors(&self, key: Key) -> [Slot; 4] {
        match key < FIRST_SPARSE {
            true => self.dense.linked_neighbors(key / WORD),
            false => [UNLINKED; 4],
        }
    }

    /// The key of this die on the next cell in the same state, if both positions are dense.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        from: Key,
        neighbors: &[Slot; 4],
        direction: Direction,
        die: u32,
    ) -> Option<Key> {
        let slot = match neighbors[direction.index()] {
            _ if die >= WORD => return None,
            UNLINKED if from >= FIRST_SPARSE => return None,
            UNLINKED => self.dense.link(from / WORD, direction, |_| 0),
            slot => slot,
        };
        Some(slot * WORD + die)
    }
}

impl<T: Copy + Eq + Hash, S: Clone + Eq + Hash> Positions<T, S> {
    /// The key of a position on the board, which is added if it is new. A `likely` key is tried before any
    /// table. A sparse position gets [`PENDING`] for now, and [`resolve`](Self::resolve) gives its key with
    /// this index.
    #[inline(always)]
    pub(super) fn intern(
        &mut self,
        index: usize,
        place: Place,
        state: S,
        likely: Option<Key>,
    ) -> Key {
        if let Some(key @ FIRST_SPARSE..) = likely
            && self.sparse.is(key - FIRST_SPARSE, place, &state)
        {
            return key;
        }
        let (point, die) = split(place);
        if die < WORD
            && let Some(layer) = self.layer(&state)
        {
            let mut locate = || self.dense.locate(layer, point, |_| 0);
            let slot = match self.is_board_small {
                true => self.layers.value_mut(layer).slot(point, locate),
                false => locate(),
            };
            return slot * WORD + die;
        }
        self.sparse.ask(place, state);
        self.sparse_indexes.push(index as u32);
        PENDING
    }

    /// As [`intern`](Self::intern), for a die that has no number yet. It always gives [`PENDING`].
    #[inline(always)]
    pub(super) fn intern_with_die(
        &mut self,
        index: usize,
        point: Point,
        die: Die<T>,
        state: S,
    ) -> Key {
        let (index, place) = (index as u32, place(point, 0));
        self.with_new_dice.push(WithNewDie {
            index,
            die,
            place,
            state,
        });
        PENDING
    }

    /// Calls `answer` with the index and the key of each position that is pending.
    #[inline(always)]
    pub(super) fn resolve(&mut self, mut answer: impl FnMut(usize, Key)) {
        if !self.with_new_dice.is_empty() {
            self.resolve_new_dice(&mut answer);
        }
        if !self.sparse_indexes.is_empty() {
            self.resolve_sparse(&mut answer);
        }
    }

    /// The lookup of a position waits for that of its die. With a loop for each, the processor works on
    /// several positions at once.
    #[inline(never)]
    fn resolve_new_dice(&mut self, mut answer: impl FnMut(usize, Key)) {
        let mut pending = mem::take(&mut self.with_new_dice);
        for new in &mut pending {
            new.place.2 = self.dice.intern(&new.die);
        }
        for new in pending.drain(..) {
            let index = new.index as usize;
            answer(index, self.intern(index, new.place, new.state, None));
        }
        self.with_new_dice = pending;
    }

    #[inline(never)]
    fn resolve_sparse(&mut self, mut answer: impl FnMut(usize, Key)) {
        let numbers = self.sparse.answers(self.state_size);
        for (index, number) in self.sparse_indexes.drain(..).zip(numbers) {
            answer(index as usize, FIRST_SPARSE + number);
        }
        while self.sparse_words.len() * (WORD as usize) < self.sparse.len() {
            self.memory.push(&mut self.sparse_words, 0);
        }
    }

    /// A state's layer, which is added if there is still room.
    #[inline(always)]
    fn layer(&mut self, state: &S) -> Option<u32> {
        let has_room = self.layers.len() < self.max_layers;
        self.layers.find(state).or_else(|| {
            let (copy, bytes) = has_room.then(|| copy_to_keep(state, self.state_size))?;
            self.memory.add(bytes);
            Some(self.layers.insert(copy, SmallLayer::EMPTY))
        })
    }

    /// The key of a position on the board. It may have one without being settled.
    pub(super) fn find(&self, position: Position<T>, state: &S) -> Option<Key> {
        let place = place(position.point(), self.dice.find(position.die())?);
        let (point, die) = split(place);
        if die < WORD
            && let Some(layer) = self.layers.find(state)
        {
            return Some(self.dense.find(layer, point)? * WORD + die);
        }
        Some(FIRST_SPARSE + self.sparse.find(place, state)?)
    }
}

/// A place's cell as the tiles know it, and its die's number.
#[inline(always)]
fn split((x, y, die): Place) -> (Point, u32) {
    (Point::new(x.into(), y.into()), die)
}
