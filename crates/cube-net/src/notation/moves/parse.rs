//! Reads `Moves`: plain face turns on a fast path, and all else through the grammar of `Alg`.

use core::str::FromStr;

use grid_geom::Side;

use super::{Move, Moves};
use crate::names::letter;
use crate::notation::alg::Alg;
use crate::notation::dialect::Dialect;
use crate::notation::error::{ParseAlgError, ParseAlgErrorKind, TurnErrorKind};
use crate::notation::layer_move::LayerMove;
use crate::notation::limits::LimitError;
use crate::notation::step_name::label_at;
use crate::simd::mask;

impl Moves {
    /// Reads a text in [`Dialect::Niss`] as its moves on the normal scramble, and those on the inverse.
    pub(crate) fn parse_sides(text: &str) -> Result<[Self; 2], ParseAlgError> {
        let [normal, inverse] = Alg::parse_sides(text)?;
        Ok([written_out(&normal)?, written_out(&inverse)?])
    }

    /// Reads a text in a [`Dialect`].
    ///
    /// # Errors
    ///
    /// As for [`Alg::parse_in`], at a move that the 3×3×3 lacks, or past [`MAX_LEN`](Self::MAX_LEN).
    #[inline]
    pub fn parse_in(text: &str, dialect: Dialect) -> Result<Self, ParseAlgError> {
        let mut moves = Self::new();
        match read_face_turns(text, &mut moves) {
            Some(()) => Ok(moves),
            None => read_by_grammar(text, dialect),
        }
    }
}

impl FromStr for Moves {
    type Err = ParseAlgError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseAlgError> {
        Self::parse_in(text, Dialect::Standard)
    }
}

impl FromStr for Move {
    type Err = ParseAlgError;

    fn from_str(text: &str) -> Result<Self, ParseAlgError> {
        let (written, span) = LayerMove::parse_with_span(text)?;
        written
            .try_into()
            .map_err(|error| ParseAlgError::new(span, ParseAlgErrorKind::Layer(error)))
    }
}

fn read_by_grammar(text: &str, dialect: Dialect) -> Result<Moves, ParseAlgError> {
    written_out(&Alg::parse_in(text, dialect)?)
}

fn written_out(read: &Alg) -> Result<Moves, ParseAlgError> {
    Moves::try_from(read).map_err(|error| {
        let kind = match *error.kind() {
            TurnErrorKind::Layer(cause) => ParseAlgErrorKind::Layer(cause),
            _ => ParseAlgErrorKind::Limit(LimitError::TooManyMoves),
        };
        ParseAlgError::new(error.span(), kind)
    })
}

/// By a face's letter, its clockwise turn.
static FACES: [u8; 256] = {
    let mut faces = [0; 256];
    let mut face = 0;
    while face < 6 {
        faces[letter(Side::ALL[face]) as usize] = 3 * face as u8;
        face += 1;
    }
    faces
};

/// By the byte after a letter, what it adds to the move.
static SUFFIXES: [u8; 256] = {
    let mut suffixes = [0; 256];
    suffixes[b'2' as usize] = 1;
    suffixes[b'\'' as usize] = 2;
    suffixes[b'i' as usize] = 2;
    suffixes
};

/// Reads a text of nothing but face turns, or gives up, and then `moves` must be thrown away.
///
/// Whether a suffix follows is a coin toss in a scramble, so no branch depends on it. It finds a
/// chunk's letters, suffixes and blanks all at once, and reads each letter with the byte after it.
#[inline]
fn read_face_turns(text: &str, moves: &mut Moves) -> Option<()> {
    const CHUNK: usize = 64;
    if text.len() > Alg::MAX_TEXT_BYTES {
        return None;
    }
    let mut rest = text.as_bytes();
    // Whether a move follows another with no blank, and whether the last chunk ended in a move.
    let (mut touching, mut carry) = (0, 0);
    while !rest.is_empty() {
        // A suffix stays with its letter.
        let splits_a_move = rest.get(CHUNK - 1).is_some_and(u8::is_ascii_uppercase);
        let (chunk, later) = rest.split_at(rest.len().min(CHUNK - usize::from(splits_a_move)));

        let mut letters = mask(chunk, |byte| {
            (byte == b'U')
                | (byte == b'R')
                | (byte == b'F')
                | (byte == b'D')
                | (byte == b'L')
                | (byte == b'B')
        });
        let suffixes = mask(chunk, |byte| {
            (byte == b'2') | (byte == b'\'') | (byte == b'i')
        });
        let not_blank = mask(chunk, |byte| {
            (byte != b' ') & (byte != b'\t') & (byte != b'\n') & (byte != b'\r')
        });
        // All but the blanks must be letters of faces, or suffixes straight after one.
        if not_blank != letters | (letters << 1 & suffixes) {
            return None;
        }
        touching |= letters & (not_blank << 1 | carry);
        carry = not_blank >> (chunk.len() - 1);
        // `move` keeps `letters` in a register, even where `extend` is not inlined.
        moves.0.extend((0..letters.count_ones()).map(move |_| {
            let at = letters.trailing_zeros() as usize;
            letters &= letters - 1;
            // A letter at the very end stands in for its own suffix, and adds nothing.
            let next = chunk[(at + 1).min(chunk.len() - 1)];
            Move(FACES[usize::from(chunk[at])] + SUFFIXES[usize::from(next)])
        }));
        if moves.len() > Moves::MAX_LEN {
            return None;
        }
        rest = later;
    }
    // Only moves that touch can spell a title such as `F2L`.
    (touching == 0 || !has_title(text)).then_some(())
}

/// The text must have no blanks but those of ASCII.
#[cold]
fn has_title(text: &str) -> bool {
    let mut start = 0;
    let mut lines = text.split('\n').flat_map(|line| line.split('\r'));
    lines.any(|line| {
        let first_word = start + line.len() - line.trim_ascii_start().len();
        start += line.len() + 1;
        label_at(text, first_word).is_some()
    })
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn fast(text: &str) -> Option<Moves> {
        let mut moves = Moves::new();
        read_face_turns(text, &mut moves).map(|()| moves)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_fast_path_reads_the_core_as_the_grammar_does(text in "([URFDLB][2'i]?[ \t\r\n]{0,2}){0,200}") {
            prop_assert_eq!(fast(&text), read_by_grammar(&text, Dialect::Standard).ok());
        }

        #[test]
        fn the_fast_path_finds_a_title_across_its_chunks(padding in 56..68usize, title in "(F2L|FB|BLD)[\r\n]") {
            prop_assert_eq!(fast(&format!("R\n{:padding$}{title}U", "")), None);
        }

        #[test]
        fn the_fast_path_never_disagrees(padding in 56..68usize, tail in "[UR2'i w3Q_é]{0,6}") {
            let text = " ".repeat(padding) + &tail;
            if let Some(moves) = fast(&text) {
                prop_assert_eq!(Ok(moves), read_by_grammar(&text, Dialect::Standard));
            }
        }
    }
}
