//! A key that is equal for the same case, in any set of cases.

use core::str::FromStr;
use core::{fmt, iter};

use super::error::{ParseCaseError, ParseCaseErrorKind};
use crate::arrays;

use super::word::Word;
use crate::appearance::{Mask, MaskError};
use crate::cubes::Cube;
use crate::names::LETTERS;
use crate::notation::Move;

/// Equal for two cubes that show the same case, for sets that have no type here, such as ZBLL.
///
/// Two cubes show the same case if they differ only in their colours and in `U` turns before and
/// after. A mirror image or an inverse is another case.
///
/// A key prints as the facelet string that sorts first among those of its case, with `.` for each
/// sticker that does not matter. That text is the same in every version, and reads back.
///
/// ```
/// use cube_net::{CaseKey, Cube, Moves};
///
/// let key = |moves: &str| moves.parse::<Moves>().map(|moves| CaseKey::of(Cube::apply(&moves)));
/// assert_eq!(key("R U R' U R U2 R'")?, key("z2 U F U F' U F U2 F' U2")?);
/// assert_ne!(key("R U R' U R U2 R'")?, key("R U' L' U R' U' L")?); // the same OLL, another ZBLL
/// # Ok::<(), cube_net::ParseAlgError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CaseKey([u8; 54]);

const HIDDEN: u8 = b'.';

impl CaseKey {
    /// The key of a whole cube. This suits sets in which every piece matters: ZBLL, ELL, the last
    /// layer in one look, or the last slot with it.
    pub fn of(cube: Cube) -> Self {
        let (cube, u) = (cube.named_by_centers(), Cube::from(Move::U));
        let mut least = [u8::MAX; 54];
        for start in four_turns(cube, |&cube| u * cube) {
            for variant in four_turns(start, |&cube| cube * u) {
                least = least.min(variant.letters());
            }
        }
        Self(least)
    }

    /// The key of the stickers that a mask shows, for sets that ignore some: COLL, CMLL or F2L.
    ///
    /// The mask is for the cube as it lies, whatever its colours, so [`Mask::OLL`] is the top
    /// face. Colours go by the centres. If the mask shows no centre, they go by the corner at DBL,
    /// so that Roux's middle slice may be turned. Compare only keys made with the same mask.
    ///
    /// # Errors
    ///
    /// If the mask is for another size.
    pub fn masked(cube: Cube, mask: &Mask) -> Result<Self, MaskError> {
        let shown = mask.shown_facelets()?;
        let shows_center = (0..6).any(|face| shown[9 * face + 4]);
        let cube = if shows_center {
            cube.named_by_centers()
        } else {
            cube.named_by_corner()
        };
        let letters: [u8; 54] = arrays::from_fn(|facelet| {
            if shown[facelet] {
                LETTERS[facelet / 9]
            } else {
                HIDDEN
            }
        });
        let u = Cube::from(Move::U);
        let u_origins = u.facelet_origins();
        let starts = four_turns((cube, shown), |(cube, shown)| {
            (u * *cube, picked(shown, &u_origins))
        });
        let mut least = [u8::MAX; 54];
        // A turn at the start changes which pieces are shown, unless the mask looks the same after
        // it. Such a turn is left out, or hidden stickers would affect the key.
        for (start, _) in starts.filter(|(_, turned_mask)| *turned_mask == shown) {
            let text = picked(&letters, &start.facelet_origins());
            least = four_turns(text, |text| picked(text, &u_origins)).fold(least, Ord::min);
        }
        Ok(Self(least))
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a key is ASCII")
    }
}

/// Something as it is, and after one, two and three turns.
fn four_turns<T>(first: T, turned: impl Fn(&T) -> T) -> impl Iterator<Item = T> {
    iter::successors(Some(first), move |last| Some(turned(last))).take(4)
}

/// For each facelet, the value at its origin.
fn picked<T: Copy>(values: &[T; 54], origins: &[usize; 54]) -> [T; 54] {
    arrays::from_fn(|facelet| values[origins[facelet]])
}

impl fmt::Display for CaseKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for CaseKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CaseKey({self})")
    }
}

impl FromStr for CaseKey {
    type Err = ParseCaseError;

    /// Reads what a key prints. Only the form is checked, since the mask is not known: a text that
    /// no key printed is equal to no cube's key.
    fn from_str(text: &str) -> Result<Self, ParseCaseError> {
        let word = Word::new(text);
        let is_facelet = |byte: u8| byte == HIDDEN || LETTERS.contains(&byte);
        let mut characters = word.text.char_indices();
        if let Some((at, wrong)) =
            characters.find(|&(_, character)| !u8::try_from(character).is_ok_and(is_facelet))
        {
            let span = word.start + at..word.start + at + wrong.len_utf8();
            return Err(ParseCaseError::new(span, ParseCaseErrorKind::WrongFacelet));
        }
        word.text.as_bytes().try_into().map(Self).map_err(|_| {
            let count = word.text.len();
            ParseCaseError::new(word.span(), ParseCaseErrorKind::WrongLength { count })
        })
    }
}
