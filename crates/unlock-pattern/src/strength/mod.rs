//! Advice on a pattern, with no study: its rating, the reasons for it, and a better one to offer.
//!
//! ```
//! use unlock_pattern::{Pattern, Rating, strength::Reason};
//!
//! let u: Pattern = "0367852".parse()?;
//! let strength = u.strength();
//! assert_eq!(strength.rating(), Rating::Weak);
//! let reasons: Vec<Reason> = strength.reasons().collect();
//! assert_eq!(reasons, [Reason::FamiliarShape, Reason::StartsTopLeft, Reason::OnlyNeighbours]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The rating follows [`Model::without_study`](crate::Model::without_study), which also gives guess
//! numbers and a blocklist. For research, a [`Strength`] has the scores and bands of three
//! published meters too. To offer a better pattern, call `Pattern::suggest_strong` (feature `rand`),
//! as the [lock screen's recipe](crate::screen#offer-a-stronger-one) does.
//!
//! # Familiar figures
//!
//! The [figures](crate::Model::without_study) are letters and other shapes that anyone
//! would try. **A figure is familiar at any size and place on the lock, and so is most of one, or
//! one with a dot added.** It may be stretched, turned, mirrored or backwards. No familiar pattern is
//! strong, and a figure across the whole lock is weak.
//!
//! - *Most* is an unbroken run of over half its dots that is as wide and as high as the figure.
//! - The *added dot* may come anywhere in the order. A figure that spans under nine dots, such as
//!   2×3, is lost beside a long stroke, so there the dot must join it as a neighbour.
//! - Almost any four dots resemble some figure. So few are called too short instead, unless they are
//!   a figure across the whole lock.

mod bands;
mod meters;
#[cfg(feature = "rand")]
mod offer;
#[cfg(feature = "serde")]
mod output;
mod rating;

pub use bands::SunBand;
pub use meters::Strength;
pub use rating::{Rating, Reason};
