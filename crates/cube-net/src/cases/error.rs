//! Why a text names no case.

use thiserror::Error;

grid_geom::spanned_error!(
    /// Why a text is no [`Oll`](super::Oll), [`Pll`](super::Pll), other [`Case`](super::Case),
    /// [`Case2`](super::Case2) or [`CaseKey`](super::CaseKey), and where.
    ParseCaseError,
    ParseCaseErrorKind
);

/// The cause of a [`ParseCaseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseCaseErrorKind {
    /// No OLL case has that number or name.
    #[error("expected an OLL case: a number from 1 to 57, or a name such as Sune")]
    UnknownOll,
    /// No PLL case has that name.
    #[error(
        "expected a PLL case: Aa, Ab, E, F, Ga to Gd, H, Ja, Jb, Na, Nb, Ra, Rb, T, Ua, Ub, V, Y or Z"
    )]
    UnknownPll,
    /// A case does not say which step it belongs to. Both steps have an H, for example.
    #[error("expected OLL, PLL, F2L or CMLL before the case")]
    MissingStep,
    /// A key has a character that no key has.
    #[error("expected U, R, F, D, L, B or . in a case's key")]
    WrongFacelet,
    /// A key has too few or too many characters.
    #[error("a case's key has 54 characters, not {count}")]
    WrongLength {
        /// How many there are.
        count: usize,
    },
    /// No F2L case has that number.
    #[error("expected an F2L case: a number from 1 to 41")]
    UnknownF2l,
    /// No CMLL case has that name.
    #[error("expected a CMLL case, such as S Left Bar or O Diagonal")]
    UnknownCmll,
    /// A case of the 2×2×2 does not say which set it belongs to.
    #[error("expected OLL, PBL, CLL, EG-1 or EG-2 before the case of a 2×2×2")]
    MissingSet2,
    /// No case of that set of the 2×2×2 has that name.
    #[error("expected a case of that set, as in OLL Sune, PBL Adjacent/Diagonal or CLL S Left Bar")]
    UnknownCase2,
}

grid_geom::serialize_error! {
    ParseCaseErrorKind: UnknownOll, UnknownPll, MissingStep, WrongFacelet, WrongLength, UnknownF2l,
    UnknownCmll, MissingSet2, UnknownCase2
}
