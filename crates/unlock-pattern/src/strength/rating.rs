//! How soon a pattern is guessed by the rule of [`Model::without_study`](crate::Model), and why.

use core::fmt;

use crate::pattern::Pattern;
use crate::study::{SHORT_LENGTH, chance_without_figures, is_small, least_chances};

/// The mean length in Løge (2015).
const USUAL_LENGTH: usize = 5;

/// How well a pattern stands up to guessing, from [`Strength::rating`](crate::Strength::rating).
///
/// The meters of Andriotis and Song have three bands of the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Rating {
    /// Many people choose it, or one like it.
    Weak,
    /// Some people do.
    Medium,
    /// Few people do.
    Strong,
}

/// Why a pattern is not [strong](Rating::Strong), from
/// [`Strength::reasons`](crate::Strength::reasons). It prints as a clause, such as "it is too short".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// The lock has under 2,000 patterns, so all are weak.
    SmallLock,
    /// It is a letter or another [familiar figure](crate::strength#familiar-figures), most of one, or
    /// one with a dot added.
    FamiliarShape,
    /// It has five dots or fewer.
    TooShort,
    /// It starts at the top left, the usual corner.
    StartsTopLeft,
    /// It starts at another corner.
    StartsInCorner,
    /// Every stroke goes to a neighbour.
    OnlyNeighbours,
    /// Most strokes do, but not all.
    MostlyNeighbours,
}

/// A pattern's rating, and the reasons for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Verdict {
    pub(super) rating: Rating,
    pub(super) reasons: [Option<Reason>; 5],
}

impl Verdict {
    pub(super) fn of(pattern: &Pattern) -> Self {
        let (lock, dots) = (pattern.lock(), pattern.dots());
        let is_familiar = pattern.is_familiar();
        let rating = rate(pattern, is_familiar);
        let to_neighbours = pattern.strokes().filter(|&(from, to)| {
            let (x, y) = lock.offset(from, to);
            x.abs() <= 1 && y.abs() <= 1
        });
        let (near, strokes) = (to_neighbours.count(), dots.len() - 1);
        let reasons = [
            is_small(lock).then_some(Reason::SmallLock),
            is_familiar.then_some(Reason::FamiliarShape),
            (dots.len() <= USUAL_LENGTH).then_some(Reason::TooShort),
            match dots[0] {
                0 => Some(Reason::StartsTopLeft),
                first => lock
                    .corners()
                    .contains(first)
                    .then_some(Reason::StartsInCorner),
            },
            match near == strokes {
                true => Some(Reason::OnlyNeighbours),
                false => (2 * near > strokes).then_some(Reason::MostlyNeighbours),
            },
        ];
        Self {
            rating,
            reasons: reasons.map(|reason| reason.filter(|_| rating != Rating::Strong)),
        }
    }
}

#[cfg(feature = "rand")]
pub(super) fn is_strong(pattern: &Pattern) -> bool {
    rate(pattern, pattern.is_familiar()) == Rating::Strong
}

fn rate(pattern: &Pattern, is_familiar: bool) -> Rating {
    // Full figures are few enough on any lock that each has the chance of a weak pattern.
    if is_small(pattern.lock()) || is_familiar && pattern.is_full_figure() {
        return Rating::Weak;
    }
    let (weak, medium) = least_chances(pattern.lock());
    match chance_without_figures(pattern, medium) {
        chance if chance >= weak => Rating::Weak,
        chance if chance >= medium => Rating::Medium,
        _ if is_familiar || pattern.dots().len() <= SHORT_LENGTH => Rating::Medium,
        _ => Rating::Strong,
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Weak => "weak",
            Self::Medium => "medium",
            Self::Strong => "strong",
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SmallLock => "the lock has too few patterns",
            Self::FamiliarShape => "it looks like a letter or a well-known shape",
            Self::TooShort => "it is too short",
            Self::StartsTopLeft => "it starts at the top left, the usual corner",
            Self::StartsInCorner => "it starts in a corner",
            Self::OnlyNeighbours => "it only joins neighbours",
            Self::MostlyNeighbours => "it mostly joins neighbours",
        })
    }
}
