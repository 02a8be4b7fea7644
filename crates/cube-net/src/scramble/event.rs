//! The WCA's events that are held on a cube.

use core::fmt;
use core::str::FromStr;

/// An event of the World Cube Association that is held on a cube.
///
/// It prints as its id, and reads from that in any letter case. The
/// [module's page](crate::scramble) says what each event's scramble is.
///
/// ```
/// use cube_net::Event;
///
/// let event: Event = "444bf".parse()?;
/// assert_eq!(event, Event::Cube4Blindfolded);
/// assert_eq!((event.id(), event.name(), event.size()), ("444bf", "4×4×4 Blindfolded", 4));
/// # Ok::<(), cube_net::ParseEventError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Event {
    /// `222`.
    Cube2,
    /// `333`.
    Cube3,
    /// `444`.
    Cube4,
    /// `555`.
    Cube5,
    /// `666`.
    Cube6,
    /// `777`.
    Cube7,
    /// `333bf`.
    Cube3Blindfolded,
    /// `333fm`.
    Cube3FewestMoves,
    /// `333oh`.
    Cube3OneHanded,
    /// `444bf`.
    Cube4Blindfolded,
    /// `555bf`.
    Cube5Blindfolded,
    /// `333mbf`. An attempt takes one scramble for each of its cubes.
    Cube3MultiBlind,
}

impl Event {
    /// Every event.
    pub const ALL: &[Self] = &[
        Self::Cube2,
        Self::Cube3,
        Self::Cube4,
        Self::Cube5,
        Self::Cube6,
        Self::Cube7,
        Self::Cube3Blindfolded,
        Self::Cube3FewestMoves,
        Self::Cube3OneHanded,
        Self::Cube4Blindfolded,
        Self::Cube5Blindfolded,
        Self::Cube3MultiBlind,
    ];

    /// The WCA's id, such as `333bf`.
    pub const fn id(self) -> &'static str {
        self.facts().0
    }

    /// The name to show to people, such as `3×3×3 Blindfolded`.
    pub const fn name(self) -> &'static str {
        self.facts().1
    }

    /// The size of its cube, as [`CubeN::solved`](crate::CubeN::solved) takes it.
    pub const fn size(self) -> usize {
        self.facts().2
    }

    /// Whether its scrambles give each state equally often. The others are random moves.
    pub const fn is_random_state(self) -> bool {
        self.size() <= 4
    }

    const fn facts(self) -> (&'static str, &'static str, usize) {
        match self {
            Self::Cube2 => ("222", "2×2×2 Cube", 2),
            Self::Cube3 => ("333", "3×3×3 Cube", 3),
            Self::Cube4 => ("444", "4×4×4 Cube", 4),
            Self::Cube5 => ("555", "5×5×5 Cube", 5),
            Self::Cube6 => ("666", "6×6×6 Cube", 6),
            Self::Cube7 => ("777", "7×7×7 Cube", 7),
            Self::Cube3Blindfolded => ("333bf", "3×3×3 Blindfolded", 3),
            Self::Cube3FewestMoves => ("333fm", "3×3×3 Fewest Moves", 3),
            Self::Cube3OneHanded => ("333oh", "3×3×3 One-Handed", 3),
            Self::Cube4Blindfolded => ("444bf", "4×4×4 Blindfolded", 4),
            Self::Cube5Blindfolded => ("555bf", "5×5×5 Blindfolded", 5),
            Self::Cube3MultiBlind => ("333mbf", "3×3×3 Multi-Blind", 3),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Event {
    type Err = ParseEventError;

    /// Reads an id, with any white space around it.
    fn from_str(text: &str) -> Result<Self, ParseEventError> {
        const OTHER_PUZZLES: [&str; 11] = [
            "clock", "fto", "magic", "megaminx", "minx", "mmagic", "pyram", "pyraminx", "skewb",
            "sq1", "square-1",
        ];

        let id = text.trim();
        if let Some(&event) = Self::ALL
            .iter()
            .find(|event| event.id().eq_ignore_ascii_case(id))
        {
            return Ok(event);
        }
        let kind = if OTHER_PUZZLES
            .iter()
            .any(|other| other.eq_ignore_ascii_case(id))
        {
            ParseEventErrorKind::OtherPuzzle
        } else {
            ParseEventErrorKind::UnknownId
        };
        let start = text.len() - text.trim_start().len();
        Err(ParseEventError::new(start..start + id.len(), kind))
    }
}

grid_geom::spanned_error!(
    /// Why a text is not the id of an [`Event`].
    ParseEventError,
    ParseEventErrorKind
);

/// The cause of a [`ParseEventError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseEventErrorKind {
    /// No event has this id.
    #[error("unknown event: the ids are {}", Ids)]
    UnknownId,
    /// The event is held on another puzzle, such as the Skewb.
    #[error("that event is for another puzzle: the ids for cubes are {}", Ids)]
    OtherPuzzle,
}

grid_geom::serialize_error! { ParseEventErrorKind: UnknownId, OtherPuzzle }

/// Prints every id.
struct Ids;

impl fmt::Display for Ids {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        Event::ALL
            .iter()
            .try_for_each(|event| write!(f, "{}{event}", core::mem::replace(&mut separator, ", ")))
    }
}
