//! What people really choose: a study's figures, and how soon a pattern is guessed.
//!
//! A [`Corpus`] holds the patterns that a study collected. A [`Model`] learns their habits, and so
//! can also judge patterns that nobody in the study chose. With no study, there is
//! [`Model::without_study`]. An [`Attacker`] guesses with either, under a lock's policy.
//!
//! A trained model knows the habits of the people in its study, on that lock, and a small study
//! mostly teaches it that short patterns are likely. The crate ships no study: the few patterns on
//! this page only show the calls.
//!
//! # Describe a study
//!
//! A [`Reader`] takes the rows as spreadsheets leave them, and refuses those that may have lost
//! their leading zeros.
//!
//! ```
//! use unlock_pattern::{Corpus, Lock, study::Reader};
//!
//! let text = "0124678\n'03678\nNA\n0124678\n2587";
//! let patterns = Reader::infer(Lock::ANDROID, text.lines())?.read(text.lines())?;
//! let corpus = Corpus::new(Lock::ANDROID, patterns.into_iter().flatten())?;
//!
//! assert_eq!(corpus.frequencies()[0], ("0124678".parse()?, 2));
//! assert_eq!(corpus.count_by_first_dot()[0], 3);
//! assert_eq!(corpus.ngrams(3)?[0], (vec![6, 7, 8], 3));
//! assert_eq!(corpus.success_rate(1), 0.5);
//! println!("{:.2} bits", corpus.guesswork_bits(0.2)?);
//! println!("{}", corpus.picture().to_text()); // a heat map; or `to_svg`
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Make a blocklist, and judge it
//!
//! Keep some patterns out of the training, or the model will seem better than it is.
//!
//! ```
//! use std::collections::HashSet;
//! use unlock_pattern::{Corpus, Lock, Model, Pattern};
//!
//! let read = |text: &str| text.split(' ').map(str::parse).collect::<Result<Vec<Pattern>, _>>();
//! let training = Corpus::new(Lock::ANDROID, read("0124678 03678 0124678 01258")?)?;
//! let held_out = Corpus::new(Lock::ANDROID, read("0125 5034826")?)?;
//!
//! let model = Model::train(&training, 3)?;
//! let blocklist: HashSet<Pattern> = model.guesses().take(100).collect();
//! assert!(blocklist.contains(&"03678".parse()?));
//! assert_eq!(model.success_rate(&held_out, 100)?, 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `serde` feature, an app can store the model and ship it without the study.
//!
//! # Measure a study as the papers do
//!
//! This is the guesswork under a model, with ten-fold cross-validation. The second attacker knows
//! that the lock will ask for six dots.
//!
//! ```
//! use unlock_pattern::{Corpus, Lock, study::Attacker};
//!
//! let counts = [("0124678".parse()?, 17), ("03678".parse()?, 11), ("6304258".parse()?, 9)];
//! let corpus = Corpus::from_counts(Lock::ANDROID, counts)?;
//! for attacker in [Attacker::new(), Attacker::new().with_min_length(6)?] {
//!     let outcome = attacker.cross_validate(&corpus, 3, 10)?;
//!     println!("{:.2} bits, on {} phones", outcome.guesswork_bits(0.2)?, outcome.count());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To compare groups, such as with and without a meter, [`Bootstrap`] gives the figures with intervals.
//!
//! # Rank a smudge's candidates
//!
//! ```
//! use unlock_pattern::{Corpus, Lock, Model, Pattern, Shape};
//!
//! let z: Pattern = "0124678".parse()?;
//! let model = Model::train(&Corpus::new(Lock::ANDROID, [z; 5])?, 3)?;
//! let candidates = "2-4 7-8".parse::<Shape>()?.candidates()?;
//! assert_eq!(model.guesses_among(&candidates)?.next(), Some(z));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attacker;
mod bootstrap;
mod ceiling;
mod contexts;
mod corpus;
mod cutoffs;
mod error;
mod guesses;
mod guesswork;
mod guide;
mod habits;
mod listed;
mod model;
mod outcome;
mod product;
mod random;
mod ranking;
mod read_error;
mod reader;
mod scope;
mod walk;

pub use attacker::Attacker;
pub use bootstrap::{Bootstrap, Estimate};
#[cfg(feature = "serde")]
pub(crate) use contexts::{Context, Contexts, Seen};
pub use corpus::Corpus;
pub(crate) use cutoffs::{SHORT_LENGTH, is_small, least_chances};
pub use error::{CorpusError, GuessError, GuessworkError, OrderError, OtherLockError, ShareError};
pub use guesses::Guesses;
pub(crate) use habits::chance_without_figures;
pub use model::Model;
pub use outcome::Outcome;
pub use ranking::Ranking;
pub use read_error::{CellError, CellErrorKind, NumberingError, RowError};
pub use reader::Reader;
