//! The one form in which an `Alg` prints in each dialect.

use core::fmt::{self, Write};
use core::mem;
use core::ops::Range;

use grid_geom::{Axis, Side, Turn};

use super::Alg;

use super::inverse::write_inverse;
use super::sink::Sink;
use super::tree::{Item, Items, Kind, Repeat, Style};
use crate::notation::dialect::Dialect;
use crate::notation::layer_move::{LayerMove, Layers};

impl Alg {
    /// Prints as [`inverse`](Self::inverse) would, without making a second algorithm.
    pub fn display_inverse(&self) -> impl fmt::Display + fmt::Debug + Copy {
        Printed(self, Change::Inverse)
    }

    /// Prints as [`mirror`](Self::mirror) would, without making a second algorithm.
    pub fn display_mirror(&self, axis: Axis) -> impl fmt::Display + fmt::Debug + Copy {
        Printed(self, Change::Mirror(axis))
    }

    /// Prints in a [`Dialect`], as text that [`parse_in`](Self::parse_in) reads as the same moves.
    ///
    /// In [`Dialect::Niss`], an algorithm that was read in that dialect has its sides, order and
    /// comments as they were written. Any other, also one made from it, is all on the normal side,
    /// with its groups in curly brackets and without its times.
    ///
    /// ```
    /// # use cube_net::{Alg, Dialect};
    /// let alg: Alg = "(r 2U)3".parse()?;
    /// assert_eq!(alg.display_in(Dialect::Slices).to_string(), "(Rw u)3");
    /// assert_eq!(alg.display_in(Dialect::Niss).to_string(), "{r 2U}3");
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn display_in(&self, dialect: Dialect) -> impl fmt::Display + fmt::Debug + Copy {
        Printed(self, Change::Dialect(dialect))
    }
}

impl fmt::Display for Alg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printed(self, Change::None).fmt(f)
    }
}

impl fmt::Debug for Alg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alg({self})")
    }
}

#[derive(Clone, Copy, Debug)]
struct Printed<'a>(&'a Alg, Change);

#[derive(Clone, Copy, Debug)]
enum Change {
    None,
    Inverse,
    Mirror(Axis),
    Dialect(Dialect),
}

impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(alg, change) = *self;
        let dialect = match (change, &alg.niss_text) {
            (Change::Dialect(Dialect::Niss), Some(text)) => return f.write_str(text),
            (Change::Dialect(dialect), _) => dialect,
            _ => Dialect::Standard,
        };
        let mut printer = Printer::new(f, dialect);
        match change {
            Change::None | Change::Dialect(_) => printer.copy(alg.items()),
            Change::Inverse => write_inverse(alg.items(), &mut printer),
            Change::Mirror(axis) => {
                printer.mirror = Some(axis);
                printer.copy(alg.items());
            }
        }
        printer.finish()
    }
}

pub(super) struct Printer<W> {
    pub(super) out: W,
    /// The first failure of `out`, after which nothing more is written.
    result: fmt::Result,
    dialect: Dialect,
    /// Only the standard dialect is printed in a mirror.
    mirror: Option<Axis>,
    /// What must come before the next item.
    gap: &'static str,
    tail: Tail,
}

/// How the text so far ends, where that could be misread.
#[derive(Clone, Copy)]
enum Tail {
    Other,
    /// `(`
    Open,
    /// `(3f`
    Number,
    /// `(3f)`
    Note,
    /// Any other closing bracket with no count.
    Close,
}

impl<W: Write> Printer<W> {
    pub(super) fn new(out: W, dialect: Dialect) -> Self {
        Self {
            out,
            result: Ok(()),
            dialect,
            mirror: None,
            gap: "",
            tail: Tail::Other,
        }
    }

    pub(super) fn finish(mut self) -> fmt::Result {
        // A last `(3f)` would read back as a note of the length. `(3f)1` cannot.
        if matches!(self.tail, Tail::Note) {
            self.write("1");
        }
        self.result
    }

    fn write(&mut self, text: &str) {
        self.result = self.result.and_then(|()| self.out.write_str(text));
    }

    fn format(&mut self, text: fmt::Arguments<'_>) {
        self.result = self.result.and_then(|()| self.out.write_fmt(text));
    }

    /// Writes what must come before an item that is no bracket.
    pub(super) fn write_gap_before(&mut self, item: Item<'_>) {
        // `(R U) x2` could be a repeat, and `(R U)1 x2` cannot.
        if matches!(self.tail, Tail::Note | Tail::Close)
            && matches!(item, Item::Move(written, _) if is_x2(written))
        {
            self.write("1");
            self.tail = Tail::Other;
        }
        self.write_gap();
    }

    pub(super) fn write_gap(&mut self) {
        let gap = mem::take(&mut self.gap);
        self.write(gap);
    }

    /// Writes a comma, a colon or a closing bracket, which a `//` comment must not swallow.
    fn end_operand(&mut self, mark: &str) {
        if mem::take(&mut self.gap) == "\n" {
            self.write("\n");
        }
        self.write(mark);
    }

    /// Writes NISS's round brackets around some items.
    pub(super) fn write_on_inverse(&mut self, items: Items<'_>) {
        self.open_with("(");
        self.copy(items);
        self.close_with(")", Repeat::ONCE);
    }

    /// The marks that open and close a bracket.
    fn marks(&self, kind: Kind) -> [&'static str; 2] {
        match (kind, self.dialect) {
            // Round ones would mean the inverse, and `[u@4]` without its time a rotation.
            (Kind::Round | Kind::Square, Dialect::Niss) => ["{", "}"],
            // In square ones, a lone slice `r` would be a rotation.
            (Kind::Round, _) | (Kind::Square, Dialect::Slices) => ["(", ")"],
            _ => ["[", "]"],
        }
    }

    fn open_with(&mut self, mark: &str) {
        self.write_gap();
        self.write(mark);
        self.tail = if mark == "(" { Tail::Open } else { Tail::Other };
    }

    fn close_with(&mut self, mark: &str, repeat: Repeat) {
        self.end_operand(mark);
        if repeat.count != 1 {
            self.format(format_args!("{}", repeat.count));
        }
        if repeat.inverted {
            self.write("'");
        }
        self.gap = " ";
        self.tail = match self.tail {
            Tail::Number if repeat.is_once() => Tail::Note,
            _ if repeat.count == 1 => Tail::Close,
            _ => Tail::Other,
        };
    }
}

impl<W: Write> Sink for Printer<W> {
    fn new_line(&mut self) {
        if !self.gap.is_empty() {
            self.gap = "\n";
        }
    }

    #[inline]
    fn leaf(&mut self, item: Item<'_>, _: Range<usize>) {
        self.write_gap_before(item);
        let before = mem::replace(&mut self.tail, Tail::Other);
        match item {
            Item::Move(written, millis) => {
                let written = match (self.mirror, self.dialect) {
                    (Some(axis), _) => written.mirror(axis),
                    (None, Dialect::Slices) => written.spelled_for_slices(),
                    (None, _) => written,
                };
                self.result = self.result.and_then(|()| written.write_to(&mut self.out));
                match (millis, before, written.as_length_note()) {
                    // In NISS, `@` is an insertion's mark.
                    (Some(millis), ..) if self.dialect != Dialect::Niss => {
                        self.format(format_args!("@{millis}"));
                    }
                    (_, Tail::Open, Some(_)) => self.tail = Tail::Number,
                    _ => {}
                }
            }
            Item::Pause => self.write("."),
            Item::Comment(Style::Line, text) => self.format(format_args!("//{text}")),
            Item::Comment(Style::Block, text) => self.format(format_args!("/*{text}*/")),
            Item::Bracket(_) => unreachable!("a bracket is opened and closed"),
        }
        self.gap = if item.is_line_comment() { "\n" } else { " " };
    }

    fn open(&mut self, kind: Kind) {
        self.open_with(self.marks(kind)[0]);
    }

    fn separate(&mut self, kind: Kind) {
        self.end_operand(if kind == Kind::Commutator { ", " } else { ": " });
        self.tail = Tail::Other;
    }

    fn close(&mut self, kind: Kind, repeat: Repeat, _: Range<usize>) {
        self.close_with(self.marks(kind)[1], repeat);
    }
}

/// Whether it prints as `x2`, with no prime.
fn is_x2(written: LayerMove) -> bool {
    LayerMove::new(Side::Right, Layers::All, Turn::Half) == Some(written)
}
