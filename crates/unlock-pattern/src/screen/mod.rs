//! A lock screen: from a finger's positions to a pattern, and advice on that pattern.
//!
//! A [`Layout`] turns positions into touches, and a [`Tracer`] records touches as the phone does.
//! Neither uses the heap, so both can run on every frame. The drawing is yours.
//!
//! # Record a gesture
//!
//! ```
//! use unlock_pattern::Lock;
//!
//! let layout = Lock::ANDROID.layout((0.0, 0.0), (300.0, 300.0), 30.0)?;
//! let mut tracer = Lock::ANDROID.tracer();
//!
//! let samples = [(45.0, 52.0), (262.0, 48.0), (248.0, 260.0)];
//! let mut previous = samples[0];
//! for sample in samples {
//!     for dot in layout.crossed(previous, sample)? {
//!         for &added in tracer.touch(dot)? {
//!             println!("light up dot {added} at {:?}", layout.center(added));
//!         }
//!     }
//!     previous = sample;
//! }
//! assert_eq!(tracer.finish()?.to_string(), "01258"); // the finger lifts
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Advise on a new pattern
//!
//! The [rating](crate::Strength::rating) says how soon it would be guessed, and needs no study.
//!
//! ```
//! use unlock_pattern::{Pattern, Rating};
//!
//! fn advice(pattern: &Pattern) -> Option<String> {
//!     let strength = pattern.strength();
//!     if strength.rating() == Rating::Strong {
//!         return None;
//!     }
//!     let reasons: Vec<String> = strength.reasons().map(|reason| reason.to_string()).collect();
//!     Some(format!("This is {}: {}", strength.rating(), reasons.join("; ")))
//! }
//!
//! let advised = advice(&"1458".parse()?).unwrap();
//! assert_eq!(advised, "This is weak: it is too short; it only joins neighbours");
//! assert_eq!(advice(&"5034826".parse()?), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To refuse the old pattern merely turned or mirrored, compare their
//! [`canonical`](crate::Pattern::canonical) forms.
//!
//! # Offer a stronger one
//!
//! `Pattern::suggest_strong` (feature `rand`) keeps a part of what the user drew, and draws the rest
//! at random. Show one offer at a time: people who choose from a list choose alike.
//!
//! ```
//! # #[cfg(feature = "rand")] {
//! use rand::SeedableRng;
//! use unlock_pattern::{Pattern, Rating};
//!
//! let mut rng = rand::rngs::ChaCha20Rng::seed_from_u64(7); // in an app: `rand::rng()`
//! let drawn: Pattern = "0124678".parse()?;
//! if drawn.strength().rating() != Rating::Strong
//!     && let Some(offer) = drawn.suggest_strong(&mut rng)
//! {
//!     println!("Try this one:\n{}", offer.picture().to_text()); // or `to_animated_svg`
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod layout;
mod tracer;

pub use layout::{Layout, LayoutError, SampleError};
pub use tracer::{TouchError, TraceError, Tracer};
