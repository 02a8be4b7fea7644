//! Grades a written solution by the WCA's regulations.
//!
//! The notation's lexer is of no use here. The regulations read the same text otherwise: `r` is
//! `R`, and `(R U)'` is `R U'`.

use alloc::vec::Vec;
use core::ops::Range;

use grid_geom::{Axis, Turn};
use thiserror::Error;

use crate::cubes::cube::Cube;
use crate::names::characters::{is_prime, is_space};
use crate::names::side_of_letter;
use crate::notation::{Move, Moves};

/// E2d1: the most moves, rotations included.
const MAX_MOVES: usize = 80;
/// E2e++: a solution may not start with so many moves of the inverse scramble.
const COPIED_MOVES: usize = 4;
/// No move is longer than `2Rw2'`, so a longer text breaks a rule well within so many symbols.
const MAX_SYMBOLS: usize = 8 * MAX_MOVES;

/// Judges a fewest-moves solution as it is written, by Articles 12a and E of the WCA Regulations of
/// April 1, 2026.
///
/// ```
/// use cube_net::{Moves, fewest_moves::judge};
///
/// let scramble: Moves = "R' U' F".parse()?;
/// assert_eq!(judge(&scramble, "F’ U Lw x")?.move_count(), 3);
///
/// let text = "F' U M x Rw";
/// let error = judge(&scramble, text).unwrap_err();
/// assert_eq!((error.kind().regulation(), &text[error.span()]), ("E2c4", "M"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The regulations do not read a text as [`Alg`](crate::Alg) does:
///
/// | Written | Is | By |
/// | --- | --- | --- |
/// | `R`, `R'`, `R2`, `Rw`, `2Rw`, and so for each face | One move | 12a1, 12a2, 12a5 |
/// | `x`, `y'`, `z2` | No move, but one of the 80 that a solution may have | 12a4, E2d1 |
/// | `r`, `uw`, `Y` | `R`, `Uw`, `y`: case is put right, so `r` is **not** `Rw` | E2c6 |
/// | `[R, U]`, `(R U)'`, `R * U` | `R U`, `R U'`, `R U`: only letters, digits and apostrophes count | E2c4 |
/// | `R2'` | `R2` | E2c4++ |
/// | `M`, `R3`, `Ri`, `2R`, `3Rw` | Refused | E2c4 |
///
/// So give it the final solution alone. NISS's brackets are disregarded, and the letters of a
/// comment are read as moves. The cube may end in any orientation. Spaces are optional, and any
/// apostrophe that [`Alg`](crate::Alg) reads will do. As there, `R2Uw` is `R2 Uw`.
///
/// **What is left to people.** The judge decides what handwriting says, and which writing is no part
/// of the solution (E2c2, E2c3, E2c7). The Delegate decides whether a solution was made hard to read
/// on purpose (E2c8), whether it was derived from the scramble (E2e), and whether the competitor can
/// explain it (E2e1). Of E2e, this call tests only the example in E2e++, move for move as written,
/// and the Delegate has the last word on that too.
///
/// # Errors
///
/// At the first place that cannot be read as a legal move. Otherwise if the cube is not solved, and
/// then if the solution starts as the inverse scramble does.
pub fn judge(scramble: &Moves, solution: &str) -> Result<LegalSolution, JudgeError> {
    let (moves, spans) = read_moves(solution)?;
    let span_of_first = |count: usize| match &spans[..count] {
        [] => 0..0,
        [first, ..] => first.start..spans[count - 1].end,
    };
    if !Cube::apply(scramble).turned(&moves).is_solved() {
        return Err(JudgeError::new(
            span_of_first(moves.len()),
            JudgeErrorKind::Unsolved,
        ));
    }
    let pairs = moves.iter().zip(scramble.iter().rev());
    let shared = pairs
        .take_while(|(made, undone)| **made == undone.inverse())
        .count();
    if shared >= COPIED_MOVES {
        let kind = JudgeErrorKind::InverseScramble { moves: shared };
        return Err(JudgeError::new(span_of_first(shared), kind));
    }
    Ok(LegalSolution { moves })
}

/// A solution that [`judge`] has passed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LegalSolution {
    moves: Moves,
}

impl LegalSolution {
    /// The result, in the outer block turn metric: rotations do not count (E2d).
    pub fn move_count(&self) -> usize {
        self.moves
            .iter()
            .filter(|it| it.as_rotation().is_none())
            .count()
    }

    /// The moves as the regulations read them, rotations included.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }
}

grid_geom::spanned_error!(
    /// Why [`judge`] disqualifies a solution, and where in its text.
    JudgeError,
    JudgeErrorKind
);

/// The cause of a [`JudgeError`]. Its message ends with its [regulation](Self::regulation).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum JudgeErrorKind {
    /// As in `M`, `R3` or `3Rw`.
    #[error(
        "only face turns, wide turns such as `Rw`, and `x`, `y` and `z` are allowed, \
         each alone or with `'` or `2`, by regulation {}", self.regulation()
    )]
    IllegalMove,
    /// As in `R'2Uw` or `R 2 Uw`.
    #[error(
        "the 2 could belong to either move, and a solution must be unambiguous, by regulation {}",
        self.regulation()
    )]
    AmbiguousNumber,
    /// The span is the first move past the limit.
    #[error(
        "a solution may have at most {MAX_MOVES} moves, rotations included, by regulation {}",
        self.regulation()
    )]
    TooManyMoves,
    /// The span is all of the moves.
    #[error("the moves must solve the cube and do not, by regulation {}", self.regulation())]
    Unsolved,
    /// It solves the cube, but starts with four or more moves of the inverse scramble.
    #[error(
        "the first {moves} moves are those of the inverse scramble, \
         which the Delegate should disqualify, by regulation {}", self.regulation()
    )]
    InverseScramble {
        /// How many moves they share.
        moves: usize,
    },
}

grid_geom::serialize_error! {
    JudgeErrorKind: IllegalMove, AmbiguousNumber, TooManyMoves, Unsolved, InverseScramble
}

impl JudgeErrorKind {
    /// The number of the regulation that is broken, such as `E2c4`.
    pub const fn regulation(&self) -> &'static str {
        match self {
            Self::IllegalMove => "E2c4",
            Self::AmbiguousNumber => "E2c2",
            Self::TooManyMoves => "E2d1",
            Self::Unsolved => "E2c",
            Self::InverseScramble { .. } => "E2e++",
        }
    }
}

/// A letter, a digit or an apostrophe, which are all that count.
struct Symbol {
    /// A letter is in upper case, and every apostrophe is `'`.
    character: char,
    span: Range<usize>,
    /// Whether a space stands between it and the symbol before it.
    starts_word: bool,
}

impl Symbol {
    fn is_digit(&self) -> bool {
        self.character.is_numeric()
    }

    fn is_letter(&self) -> bool {
        self.character.is_alphabetic()
    }
}

fn symbols(text: &str) -> impl Iterator<Item = Symbol> {
    let mut last_end = 0;
    text.char_indices().filter_map(move |(start, written)| {
        let character = match written {
            // Here `i` is a letter like any other.
            _ if is_prime(written) && written != 'i' => '\'',
            '²' => '2',
            _ if written.is_alphanumeric() => written.to_ascii_uppercase(),
            _ => return None,
        };
        let starts_word = text[last_end..start].contains(is_space);
        last_end = start + written.len_utf8();
        Some(Symbol {
            character,
            span: start..last_end,
            starts_word,
        })
    })
}

/// The moves, and the bytes of each.
fn read_moves(text: &str) -> Result<(Moves, Vec<Range<usize>>), JudgeError> {
    let symbols: Vec<Symbol> = symbols(text).take(MAX_SYMBOLS).collect();
    let (mut moves, mut spans) = (Moves::new(), Vec::new());
    let mut rest = &symbols[..];
    while let [first, ..] = rest {
        let written;
        (written, rest) = rest.split_at(move_len(rest)?);
        let span = first.span.start..written[written.len() - 1].span.end;
        let fault = |kind| JudgeError::new(span.clone(), kind);
        let single = legal_move(written).ok_or_else(|| fault(JudgeErrorKind::IllegalMove))?;
        if moves.len() == MAX_MOVES {
            return Err(fault(JudgeErrorKind::TooManyMoves));
        }
        moves.extend([single]);
        spans.push(span);
    }
    Ok((moves, spans))
}

/// How many symbols the first move has, legal or not: its digits, one letter, and what follows that.
fn move_len(symbols: &[Symbol]) -> Result<usize, JudgeError> {
    let letter = symbols.iter().take_while(|it| it.is_digit()).count();
    let mut has_number = false;
    for at in letter + 1..symbols.len() {
        let (symbol, rest) = (&symbols[at], &symbols[at + 1..]);
        if symbol.is_letter() && symbol.character != 'W' {
            return Ok(at);
        }
        if !symbol.is_digit() {
            continue;
        }
        // In `R 2U`, the digit is written as part of the next move, though there is no such move.
        let mut word = rest.iter().take_while(|next| !next.starts_word);
        if symbol.starts_word
            && word
                .find(|next| !next.is_digit())
                .is_some_and(Symbol::is_letter)
        {
            return Ok(at);
        }
        // Before a wide move, a 2 can be its layers as well as this move's amount.
        if let [face, w, ..] = rest
            && (symbol.character, w.character) == ('2', 'W')
            && side_of_letter(face.character).is_some()
        {
            let last = &symbols[at - 1];
            let follows_letter = last.is_letter() && last.span.end == symbol.span.start;
            let ends_word = !symbol.starts_word && face.starts_word;
            if has_number && !ends_word {
                return Ok(at);
            } else if !follows_letter && !ends_word {
                let span = symbol.span.clone();
                return Err(JudgeError::new(span, JudgeErrorKind::AmbiguousNumber));
            }
        }
        has_number = true;
    }
    Ok(symbols.len())
}

fn legal_move(symbols: &[Symbol]) -> Option<Move> {
    let characters: Vec<char> = symbols.iter().map(|symbol| symbol.character).collect();
    let (letter, is_wide, amount) = match &characters[..] {
        ['2', letter, 'W', amount @ ..] | [letter, 'W', amount @ ..] => (*letter, true, amount),
        [letter, amount @ ..] => (*letter, false, amount),
        [] => return None,
    };
    let turn = match amount {
        [] => Turn::Clockwise,
        ['\''] => Turn::Counterclockwise,
        ['2'] | ['2', '\''] | ['\'', '2'] => Turn::Half,
        _ => return None,
    };
    match (side_of_letter(letter), is_wide) {
        (Some(side), true) => Move::wide(side, turn),
        (Some(side), false) => Move::face(side, turn),
        (None, true) => None,
        (None, false) => Move::rotation(Axis::ALL["XYZ".find(letter)?], turn),
    }
}
