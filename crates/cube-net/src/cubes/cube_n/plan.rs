//! Makes an algorithm on a cube of any size, in a time that does not grow with its repeats.
//!
//! A bracket is either written out, or tabulated: made once on a cube of numbered stickers, which
//! gives a permutation that can be raised to any power in one pass. A first walk picks the cheaper
//! way for each bracket, and so knows the memory needed before anything is turned.

use alloc::vec::Vec;

use super::CubeN;
use super::faces::Faces;
use super::ring::Cell;
use crate::arrays::{self, MapCopy};
use crate::notation::alg::{Bracket, Item, Items};
use crate::notation::{Alg, TurnError, TurnErrorKind};
use crate::sorting::sort_by_key;

/// Time is counted in stickers moved by a turn. Making and applying a permutation costs about this
/// much for each sticker of the cube.
const TABLE_COST: u64 = 6;
/// What it costs to walk past one move, pause or bracket.
const ITEM_COST: u64 = 16;
/// No sticker can visit more places than the cube has orientations.
const LONGEST_CYCLE: usize = 24;

pub(super) struct Plan {
    size: usize,
    /// The ids of the tabulated brackets, sorted.
    tabulated: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    time: u64,
    /// The most permutations that are held at once.
    tables: u64,
}

impl Plan {
    /// A cube of this size must have every move of `alg`.
    pub(super) fn new(alg: &Alg, size: usize) -> Result<Self, TurnError> {
        let mut plan = Self {
            size,
            tabulated: Vec::new(),
        };
        for (item, span) in alg.items() {
            // Each table takes four bytes a sticker, the cube one, and the flags of `permute` one.
            if (4 * plan.cost(item).tables + 2) * plan.stickers() > CubeN::MAX_TURN_BYTES {
                return Err(TurnError::new(span, TurnErrorKind::OutOfMemory));
            }
        }
        sort_by_key(&mut plan.tabulated, |&id| id);
        Ok(plan)
    }

    fn stickers(&self) -> u64 {
        (6 * self.size * self.size) as u64
    }

    fn cost(&mut self, item: Item<'_>) -> Cost {
        match item {
            Item::Bracket(bracket) if bracket.has_moves => self.choose(bracket),
            Item::Move(written, _) => {
                let layers = written
                    .on_size(self.size)
                    .map_or(0, |block| block.last + 1 - block.first);
                Cost {
                    time: ITEM_COST + (4 * self.size * layers) as u64,
                    tables: 0,
                }
            }
            _ => Cost {
                time: ITEM_COST,
                tables: 0,
            },
        }
    }

    /// Decides whether to tabulate a bracket, and gives the cost of the way chosen.
    fn choose(&mut self, bracket: Bracket<'_>) -> Cost {
        let operands = bracket.operands.map_copy(|operand| {
            operand.fold(Cost::default(), |sum, (item, _)| {
                let next = self.cost(item);
                Cost {
                    time: sum.time.saturating_add(next.time),
                    tables: sum.tables.max(next.tables),
                }
            })
        });
        let once = bracket.parts(false).fold(ITEM_COST, |sum, (operand, _)| {
            sum.saturating_add(operands[operand].time)
        });
        let written_out = Cost {
            time: once.saturating_mul(bracket.repeat.count),
            tables: operands[0].tables.max(operands[1].tables),
        };

        let passes = bracket.kind.parts().len() as u64;
        let time = operands[0]
            .time
            .saturating_add(operands[1].time)
            .saturating_add(TABLE_COST * passes * self.stickers());
        if time >= written_out.time {
            return written_out;
        }
        self.tabulated.push(bracket.id);
        // A group holds its own table while its contents are made. Any other bracket holds one
        // operand's while the other's is made, and at the end both and their product.
        let tables = match passes {
            1 => 1 + operands[0].tables,
            _ => (1 + operands[0].tables).max(2 + operands[1].tables).max(3),
        };
        Cost { time, tables }
    }

    pub(super) fn make<T: Cell>(&self, faces: &mut Faces<T>, mut items: Items<'_>, inverted: bool) {
        while let Some((item, _)) = items.next_from(inverted) {
            match item {
                Item::Move(written, _) => {
                    let written = if inverted { written.inverse() } else { written };
                    faces.turn(
                        written
                            .on_size(self.size)
                            .expect("every move has been checked"),
                    );
                }
                Item::Bracket(bracket) if bracket.has_moves => {
                    self.make_bracket(faces, bracket, inverted)
                }
                _ => {}
            }
        }
    }

    fn make_bracket<T: Cell>(&self, faces: &mut Faces<T>, bracket: Bracket<'_>, inverted: bool) {
        if self.tabulated.binary_search(&bracket.id).is_ok() {
            let backwards = inverted != bracket.repeat.inverted;
            return permute(
                faces,
                &self.tabulate(bracket),
                bracket.repeat.count,
                backwards,
            );
        }
        for _ in 0..bracket.repeat.count {
            for (operand, inverted) in bracket.parts(inverted) {
                self.make(faces, bracket.operands[operand], inverted);
            }
        }
    }

    /// One repetition of a bracket, without its prime.
    fn tabulate(&self, bracket: Bracket<'_>) -> Faces<u32> {
        let table_of = |operand: Items<'_>| {
            let mut table = self.numbered();
            self.make(&mut table, operand, false);
            table.settle();
            table
        };
        let [_, _, ..] = bracket.kind.parts() else {
            return table_of(bracket.operands[0]);
        };
        let operands = bracket.operands.map(table_of);
        let mut once = self.numbered();
        for &(operand, inverted) in bracket.kind.parts() {
            permute(&mut once, &operands[operand], 1, inverted);
        }
        once
    }

    fn numbered(&self) -> Faces<u32> {
        Faces::new(self.size, (0..self.stickers() as u32).collect())
    }
}

/// Applies a table, which must be stored in facelet order, `count` times, by shifting the stickers along each of its cycles.
fn permute<T: Cell>(faces: &mut Faces<T>, table: &Faces<u32>, count: u64, backwards: bool) {
    faces.settle();
    let (stickers, sources) = (faces.stored_mut(), table.stored());
    let shifts: [usize; LONGEST_CYCLE + 1] = arrays::from_fn(|length| {
        let shift = count.checked_rem(length as u64).unwrap_or(0) as usize;
        if backwards { length - shift } else { shift }
    });
    let mut is_done = alloc::vec![false; sources.len()];
    let mut cycle = Vec::with_capacity(LONGEST_CYCLE);
    for start in 0..sources.len() {
        let mut slot = start;
        cycle.clear();
        while !core::mem::replace(&mut is_done[slot], true) {
            cycle.push((slot, stickers[slot]));
            slot = sources[slot] as usize;
        }
        let (wrapped, ahead) = cycle.split_at(shifts[cycle.len()]);
        for (&(slot, _), &(_, sticker)) in cycle.iter().zip(ahead.iter().chain(wrapped)) {
            stickers[slot] = sticker;
        }
    }
}
