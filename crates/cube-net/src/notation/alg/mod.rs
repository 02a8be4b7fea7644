//! Algorithms as they are written, for a cube of any size.
//!
//! ```text
//! text --lexer--> lexemes --parser--> Writer --> nodes (tree.rs)
//!                                       ^          |
//!                                       `-- a walk over `Items` --> Printer --> text
//! ```
//!
//! `Writer` and `Printer` are both a `Sink`, so one walk, such as the inverse's, can make a new
//! `Alg` or print one that is never stored.

mod build;
mod comments;
mod copy;
mod count;
mod inverse;
mod lexer;
mod niss;
mod parser;
mod print;
mod rotations;
mod simplify;
mod sink;
mod steps;
mod tree;
mod writer;

use alloc::boxed::Box;
use core::hash::{Hash, Hasher};

use grid_geom::Axis;

pub use comments::Comment;
pub(crate) use copy::AlgCopy;
pub use count::Metric;
pub use steps::{Step, Steps};
pub(crate) use tree::{Bracket, Item, Items};
use tree::{Kind, Node, Token};

use super::error::{TurnError, TurnErrorKind};
use super::layer_move::{LayerError, LayerMove};
use super::limits;

/// An algorithm as it is written, with its brackets, comments and times. It knows no cube size.
///
/// It reads all of the [notation](crate::notation), and what it prints reads back equal. A repeat
/// is never written out. Each move remembers its place in the text, through
/// [`inverse`](Self::inverse), [`mirror`](Self::mirror) and [`simplify`](Self::simplify) too.
/// Where there are `//` comments it also keeps its lines. Equality and hashing ignore both.
///
/// ```
/// use cube_net::{Alg, Axis, Metric};
///
/// let alg: Alg = "[R' D R, U']".parse()?;
/// assert_eq!(alg.mirror(Axis::X).to_string(), "[L D' L', U]");
/// assert_eq!(alg.inverse().to_string(), "[U', R' D R]");
/// assert_eq!(alg.count(Metric::Htm), 8);
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Default)]
pub struct Alg {
    nodes: Box<[Node]>,
    /// How it prints in NISS, if it was read with moves on the inverse. The nodes are the one
    /// sequence that those come to, so nothing but printing has to know of sides.
    niss_text: Option<Box<str>>,
}

impl PartialEq for Alg {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes
    }
}

impl Eq for Alg {}

impl Hash for Alg {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.nodes.hash(state);
    }
}

impl Alg {
    /// How deep brackets may nest.
    pub const MAX_DEPTH: usize = limits::MAX_DEPTH;
    /// The most moves, as written. Each takes 24 bytes, and as much again if it has a time.
    pub const MAX_MOVES: usize = limits::MAX_MOVES;
    /// The most pairs of brackets, comments and pauses, taken together. A pair takes 48 bytes.
    pub const MAX_MARKS: usize = limits::MAX_MARKS;
    /// The most moves, if the brackets were written out.
    pub const MAX_WRITTEN_OUT: u64 = limits::MAX_WRITTEN_OUT;
    /// The longest text, in bytes.
    pub const MAX_TEXT_BYTES: usize = limits::MAX_TEXT_BYTES;

    /// The algorithm in a mirror that swaps the two faces on `axis`: [`Axis::X`] swaps hands.
    #[must_use]
    pub fn mirror(&self, axis: Axis) -> Self {
        let mut nodes = self.nodes.clone();
        for written in nodes.iter_mut().filter_map(Node::layer_move_mut) {
            *written = written.mirror(axis);
        }
        Self {
            nodes,
            niss_text: None,
        }
    }

    pub(crate) fn items(&self) -> Items<'_> {
        Items::new(&self.nodes)
    }

    /// Its moves as they stand in the text, whatever brackets they are in.
    pub(crate) fn written_moves(&self) -> impl Iterator<Item = LayerMove> {
        self.nodes.iter().filter_map(Node::layer_move)
    }

    /// Where in the text the two moves beside each `+` start, in the order of the text.
    pub(crate) fn joins(&self) -> impl Iterator<Item = [usize; 2]> {
        let pairs = self.nodes.windows(2).filter(|pair| pair[1].is_joined());
        pairs.map(|pair| [pair[0].span().start, pair[1].span().start])
    }

    pub(crate) fn has_brackets(&self) -> bool {
        self.nodes
            .iter()
            .any(|node| matches!(node.token, Token::Open { .. }))
    }

    /// Finds the first move that a cube of this size lacks.
    pub(crate) fn check_size(&self, size: usize) -> Result<(), TurnError> {
        for (index, node) in self.nodes.iter().enumerate() {
            if let Some(Err(cause)) = node.layer_move().map(|written| written.on_size(size)) {
                let cause = match self.length_note_at(index) {
                    Some(layer) => LayerError::LayerOrLength { layer, size },
                    None => cause,
                };
                return Err(TurnError::new(node.span(), TurnErrorKind::Layer(cause)));
            }
        }
        Ok(())
    }

    /// The number of the move at a node, if it stands as in `(21f)`.
    fn length_note_at(&self, index: usize) -> Option<u32> {
        let [open, single, close] = self.nodes.get(index.checked_sub(1)?..)?.first_chunk()?;
        let is_alone_in_a_group = matches!(
            (&open.token, &close.token),
            (
                Token::Open {
                    kind: Kind::Round,
                    ..
                },
                Token::Close { .. }
            )
        );
        let noted = single.layer_move()?.as_length_note();
        noted.filter(|_| is_alone_in_a_group)
    }
}
