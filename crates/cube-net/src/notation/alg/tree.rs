//! How an `Alg` is stored, and the view of it as a tree.
//!
//! The nodes lie flat, in the order of the text, so that a long algorithm is one allocation. A
//! bracket's two ends know how far apart they are, so a walk can step over it in either direction.
//!
//! ```text
//! R [U F, D]3   is   Move(R)  Open{lengths: [2, 1]}  Move(U) Move(F) Move(D)  Close{inner: 3, count: 3}
//! ```

use alloc::boxed::Box;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use crate::notation::layer_move::LayerMove;

/// A token and where it is written. Only the token counts for equality.
#[derive(Clone)]
pub(super) struct Node {
    pub(super) token: Token,
    /// Bytes of the text. Both ends of a bracket have the whole bracket's. Its top bit is [`IS_JOINED`].
    start: u32,
    /// Its top bit is [`STARTS_LINE`], for which a field of its own would cost eight bytes.
    end: u32,
}

const STARTS_LINE: u32 = 1 << 31;
/// A `+` joins this move to the one before it.
const IS_JOINED: u32 = 1 << 31;
const _: () = assert!(size_of::<Node>() <= 24);

impl Node {
    #[inline]
    pub(super) fn new(token: Token, span: Range<usize>, starts_line: bool) -> Self {
        // Only a list collected in code can be too long for 31 bits. No text that is read is.
        let narrow = |byte: usize| byte.min(!STARTS_LINE as usize) as u32;
        Self {
            token,
            start: narrow(span.start),
            end: narrow(span.end) | if starts_line { STARTS_LINE } else { 0 },
        }
    }

    #[inline]
    pub(super) fn span(&self) -> Range<usize> {
        (self.start & !IS_JOINED) as usize..(self.end & !STARTS_LINE) as usize
    }

    pub(super) fn join(&mut self) {
        self.start |= IS_JOINED;
    }

    pub(super) fn is_joined(&self) -> bool {
        self.start & IS_JOINED != 0
    }

    pub(super) fn starts_line(&self) -> bool {
        self.end & STARTS_LINE != 0
    }

    #[inline]
    pub(super) fn layer_move(&self) -> Option<LayerMove> {
        match &self.token {
            Token::Move(written) => Some(*written),
            Token::TimedMove(timed) => Some(timed.0),
            _ => None,
        }
    }

    pub(super) fn layer_move_mut(&mut self) -> Option<&mut LayerMove> {
        match &mut self.token {
            Token::Move(written) => Some(written),
            Token::TimedMove(timed) => Some(&mut timed.0),
            _ => None,
        }
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.token == other.token
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.token.hash(state);
    }
}

/// What is large and rare is behind a thin pointer, which keeps every node small.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Token {
    Move(LayerMove),
    /// A move and its milliseconds.
    TimedMove(Box<(LayerMove, u64)>),
    Pause,
    Comment(Box<(Style, Box<str>)>),
    Open {
        kind: Kind,
        /// How many nodes each operand has.
        lengths: [u32; 2],
        has_moves: bool,
        inverted: bool,
    },
    Close {
        /// How many nodes lie between the two ends.
        inner: u32,
        /// The repeat: a `u64` without its alignment, which would make every node larger.
        count: [u8; 8],
    },
}

/// How a comment is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    /// From `//` to the end of the line.
    Line,
    /// Between `/*` and `*/`.
    Block,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Round,
    Square,
    Commutator,
    Conjugate,
}

impl Kind {
    /// One repetition, written out: the index of each operand in turn, and whether it is inverted.
    pub(crate) const fn parts(self) -> &'static [(usize, bool)] {
        match self {
            Self::Round | Self::Square => &[(0, false)],
            Self::Commutator => &[(0, false), (1, false), (0, true), (1, true)],
            Self::Conjugate => &[(0, false), (1, false), (0, true)],
        }
    }

    pub(super) const fn has_two_operands(self) -> bool {
        matches!(self, Self::Commutator | Self::Conjugate)
    }
}

/// The number and the prime after a bracket or a move.
#[derive(Clone, Copy)]
pub(crate) struct Repeat {
    pub(crate) count: u64,
    pub(crate) inverted: bool,
}

impl Repeat {
    pub(super) const ONCE: Self = Self::times(1);

    pub(super) const fn times(count: u64) -> Self {
        Self {
            count,
            inverted: false,
        }
    }

    pub(super) const fn is_once(self) -> bool {
        self.count == 1 && !self.inverted
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Item<'a> {
    /// A move, and its milliseconds if it has a time.
    Move(LayerMove, Option<u64>),
    Pause,
    Comment(Style, &'a str),
    Bracket(Bracket<'a>),
}

impl Item<'_> {
    /// Whether writing it out gives any move.
    pub(crate) fn has_moves(&self) -> bool {
        match self {
            Self::Move(..) => true,
            Self::Bracket(bracket) => bracket.has_moves,
            Self::Pause | Self::Comment(..) => false,
        }
    }

    pub(super) fn is_comment(&self) -> bool {
        matches!(self, Self::Comment(..))
    }

    pub(super) fn is_line_comment(&self) -> bool {
        matches!(self, Self::Comment(Style::Line, _))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Bracket<'a> {
    pub(crate) kind: Kind,
    /// A group's second operand is empty.
    pub(crate) operands: [Items<'a>; 2],
    pub(crate) repeat: Repeat,
    /// Whether writing it out gives any move. If not, a walk must skip it, or `()999999999999`
    /// would take hours.
    pub(crate) has_moves: bool,
    /// The index of its first node, which is unique within its `Alg`.
    pub(crate) id: usize,
}

impl Bracket<'_> {
    /// As [`Kind::parts`], with the bracket's prime applied, and inverted once more if asked.
    pub(crate) fn parts(&self, inverted: bool) -> impl Iterator<Item = (usize, bool)> + use<> {
        let (parts, backwards) = (self.kind.parts(), inverted != self.repeat.inverted);
        (0..parts.len()).map(move |index| {
            let (operand, inverted) = parts[if backwards {
                parts.len() - 1 - index
            } else {
                index
            }];
            (operand, inverted != backwards)
        })
    }
}

/// The items at one depth, each with its place in the text.
#[derive(Clone, Copy)]
pub(crate) struct Items<'a> {
    pub(super) nodes: &'a [Node],
    /// Where `nodes` begin in the `Alg`.
    pub(super) offset: usize,
}

impl<'a> Items<'a> {
    pub(super) fn new(nodes: &'a [Node]) -> Self {
        Self { nodes, offset: 0 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Whether the first item was written at the start of a line.
    pub(crate) fn starts_line(&self) -> bool {
        self.nodes.first().is_some_and(Node::starts_line)
    }

    /// Line ends matter only among `//` comments, where they show which moves each is about.
    pub(super) fn keeps_lines(mut self) -> bool {
        // Most algorithms have no comment, which the flat nodes show faster than a walk.
        self.nodes
            .iter()
            .any(|node| matches!(node.token, Token::Comment(_)))
            && self.any(|(item, _)| item.is_line_comment())
    }

    /// Takes the first item, or the last.
    #[inline(always)]
    pub(crate) fn next_from(&mut self, back: bool) -> Option<(Item<'a>, Range<usize>)> {
        let end = if back {
            self.nodes.last()
        } else {
            self.nodes.first()
        }?;
        let length = match end.token {
            Token::Open {
                lengths: [first, second],
                ..
            } => (first + second) as usize + 2,
            Token::Close { inner, .. } => inner as usize + 2,
            _ => 1,
        };
        Some((self.take_nodes(back, length).as_item(), end.span()))
    }

    /// The first item, or the last.
    pub(super) fn peek_from(mut self, back: bool) -> Option<Item<'a>> {
        self.next_from(back).map(|(item, _)| item)
    }

    /// Takes items from the front, or from the back, for as long as they are wanted.
    pub(super) fn take_run(&mut self, back: bool, wanted: impl Fn(&Item<'a>) -> bool) -> Self {
        let mut rest = *self;
        while rest.peek_from(back).is_some_and(|item| wanted(&item)) {
            rest.next_from(back);
        }
        self.take_nodes(back, self.nodes.len() - rest.nodes.len())
    }

    /// Takes nodes from the front, or from the back. They must be whole items.
    #[inline]
    pub(super) fn take_nodes(&mut self, back: bool, count: usize) -> Self {
        let middle = if back {
            self.nodes.len() - count
        } else {
            count
        };
        let (front, rear) = self.split_at(middle);
        let (taken, rest) = if back { (rear, front) } else { (front, rear) };
        *self = rest;
        taken
    }

    #[inline]
    fn split_at(self, middle: usize) -> (Self, Self) {
        let (front, rear) = self.nodes.split_at(middle);
        (
            Self {
                nodes: front,
                ..self
            },
            Self {
                nodes: rear,
                offset: self.offset + middle,
            },
        )
    }

    /// Reads the nodes of exactly one item.
    #[inline(always)]
    fn as_item(self) -> Item<'a> {
        match (
            &self.nodes[0].token,
            &self.nodes[self.nodes.len() - 1].token,
        ) {
            (&Token::Move(written), _) => Item::Move(written, None),
            (Token::TimedMove(timed), _) => Item::Move(timed.0, Some(timed.1)),
            (Token::Comment(comment), _) => Item::Comment(comment.0, &comment.1),
            (
                &Token::Open {
                    kind,
                    lengths,
                    has_moves,
                    inverted,
                },
                &Token::Close { inner, count },
            ) => {
                let inside = self.split_at(1).1.split_at(inner as usize).0;
                let operands = inside.split_at(lengths[0] as usize).into();
                let repeat = Repeat {
                    count: u64::from_ne_bytes(count),
                    inverted,
                };
                Item::Bracket(Bracket {
                    kind,
                    operands,
                    repeat,
                    has_moves,
                    id: self.offset,
                })
            }
            _ => Item::Pause,
        }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = (Item<'a>, Range<usize>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_from(false)
    }
}
