//! Algorithms built in code.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::Alg;
use super::print::Printer;
use super::sink::Sink;
use super::tree::{Item, Items, Kind, Repeat};
use super::writer::Writer;
use crate::arrays::MapCopy;
use crate::notation::dialect::Dialect;
use crate::notation::layer_move::LayerMove;
use crate::notation::limits::{LimitError, Tally};

impl Alg {
    /// A flat list of [`Move`](crate::Move)s or [`LayerMove`]s.
    ///
    /// ```
    /// use cube_net::{Alg, Move};
    ///
    /// let right = Alg::from_moves([Move::R])?;
    /// let up = Alg::from_moves([Move::U])?;
    /// let alg = Alg::commutator(&right, &up)?.repeated(3)?.then(&up)?;
    /// assert_eq!(alg.to_string(), "([R, U])3 U");
    /// # Ok::<(), cube_net::LimitError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn from_moves(moves: impl IntoIterator<Item: Into<LayerMove>>) -> Result<Self, LimitError> {
        Self::checked(&mut moves.into_iter().map(|single| (single.into(), None)))
    }

    /// A flat list of moves, each with its [milliseconds](crate::Step::millis), as a timer records them.
    ///
    /// ```
    /// use cube_net::{Alg, Move};
    ///
    /// assert_eq!(Alg::from_timed_moves([(Move::R, 0), (Move::U, 120)])?.to_string(), "R@0 U@120");
    /// # Ok::<(), cube_net::LimitError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn from_timed_moves<M: Into<LayerMove>>(
        moves: impl IntoIterator<Item = (M, u64)>,
    ) -> Result<Self, LimitError> {
        let moves = moves.into_iter();
        Self::checked(&mut moves.map(|(single, millis)| (single.into(), Some(millis))))
    }

    fn checked(
        moves: &mut dyn Iterator<Item = (LayerMove, Option<u64>)>,
    ) -> Result<Self, LimitError> {
        let alg = Self::flat(moves.take(Self::MAX_MOVES + 1));
        Tally::MOVE.times(alg.nodes.len()).check().map(|()| alg)
    }

    /// As [`from_moves`](Self::from_moves), for a list that is known to end.
    pub(in crate::notation) fn flat(moves: impl Iterator<Item = (LayerMove, Option<u64>)>) -> Self {
        let mut builder = Builder::with_capacity(moves.size_hint().0);
        moves.for_each(|(single, millis)| builder.leaf(Item::Move(single, millis), 0..0));
        builder.writer.finish()
    }

    /// This algorithm and then `next`. It copies both, so build a long list with
    /// [`from_moves`](Self::from_moves).
    ///
    /// # Errors
    ///
    /// If the result would pass a limit.
    pub fn then(&self, next: &Self) -> Result<Self, LimitError> {
        tally(self.items()).plus(tally(next.items())).check()?;
        let mut builder = Builder::with_capacity(self.nodes.len() + next.nodes.len());
        builder.copy(self.items());
        builder.copy(next.items());
        builder.finish()
    }

    /// The group `(self)count`.
    ///
    /// # Errors
    ///
    /// If the result would pass a limit.
    pub fn repeated(&self, count: u64) -> Result<Self, LimitError> {
        enclose(Kind::Round, [self, &Self::default()], Repeat::times(count))
    }

    /// `[a, b]`, which is `a b a' b'`.
    ///
    /// # Errors
    ///
    /// If the result would pass a limit.
    pub fn commutator(a: &Self, b: &Self) -> Result<Self, LimitError> {
        enclose(Kind::Commutator, [a, b], Repeat::ONCE)
    }

    /// `[a: b]`, which is `a b a'`.
    ///
    /// # Errors
    ///
    /// If the result would pass a limit.
    pub fn conjugate(a: &Self, b: &Self) -> Result<Self, LimitError> {
        enclose(Kind::Conjugate, [a, b], Repeat::ONCE)
    }
}

fn enclose(kind: Kind, operands: [&Alg; 2], repeat: Repeat) -> Result<Alg, LimitError> {
    let [first, second] = operands.map_copy(Alg::items);
    tally(first).plus(tally(second)).bracketed().check()?;
    let mut builder = Builder::with_capacity(first.nodes.len() + second.nodes.len() + 2);
    builder.bracket(kind, repeat, 0..0, |builder, at| {
        builder.copy(operands[at].items());
    });
    builder.finish()
}

fn tally(items: Items<'_>) -> Tally {
    items.fold(Tally::default(), |sum, (item, _)| {
        sum.plus(match item {
            Item::Move(..) => Tally::MOVE,
            Item::Pause | Item::Comment(..) => Tally::MARK,
            Item::Bracket(bracket) => {
                let [first, second] = bracket.operands.map_copy(tally);
                first.plus(second).bracketed()
            }
        })
    })
}

/// Writes nodes, and gives each the place that it has in the text that the result prints.
struct Builder {
    writer: Writer,
    /// Measures that text, and keeps none of it.
    ruler: Printer<ByteCount>,
    /// Where in it each open bracket starts.
    starts: Vec<usize>,
}

struct ByteCount(usize);

impl fmt::Write for ByteCount {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.saturating_add(text.len());
        Ok(())
    }
}

impl Builder {
    fn with_capacity(nodes: usize) -> Self {
        Self {
            writer: Writer::with_capacity(nodes),
            ruler: Printer::new(ByteCount(0), Dialect::Standard),
            starts: Vec::new(),
        }
    }

    fn finish(self) -> Result<Alg, LimitError> {
        let alg = self.writer.finish();
        if self.ruler.out.0 > Alg::MAX_TEXT_BYTES {
            Err(LimitError::TextTooLong)
        } else if alg.item_past(Alg::MAX_WRITTEN_OUT).is_some() {
            Err(LimitError::TooLongWrittenOut)
        } else {
            Ok(alg)
        }
    }
}

impl Sink for Builder {
    fn new_line(&mut self) {
        self.ruler.new_line();
        self.writer.new_line();
    }

    fn leaf(&mut self, item: Item<'_>, old_span: Range<usize>) {
        self.ruler.write_gap_before(item);
        let start = self.ruler.out.0;
        self.ruler.leaf(item, old_span);
        self.writer.leaf(item, start..self.ruler.out.0);
    }

    fn open(&mut self, kind: Kind) {
        self.ruler.write_gap();
        self.starts.push(self.ruler.out.0);
        self.ruler.open(kind);
        self.writer.open(kind);
    }

    fn separate(&mut self, kind: Kind) {
        self.ruler.separate(kind);
        self.writer.separate(kind);
    }

    fn close(&mut self, kind: Kind, repeat: Repeat, old_span: Range<usize>) {
        let start = self.starts.pop().expect("a bracket is open");
        self.ruler.close(kind, repeat, old_span);
        self.writer.close(kind, repeat, start..self.ruler.out.0);
    }
}
