//! What people tend to draw, as a rule that needs no study. [`Model::without_study`] states it.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::contexts::{Context, Contexts, Seen};
use super::cutoffs::{SHORT_LENGTH, least_chances, raises_to_medium};
use super::listed::Listed;
use super::model::Model;
use crate::clues::Clue;
use crate::lock::Lock;
use crate::pattern::{DotList, Draft, Pattern};
use crate::sets::DotSet;

/// Keeping straight on takes two dots of context.
const ORDER: usize = 3;

// Where a walk starts, in percent.
const TOP_LEFT: u64 = 44;
const OTHER_CORNER: u64 = 11;
const ALL_OTHER_DOTS: u64 = 23;

// The weights of what comes next. Any other stroke weighs 1.
const SIDE: u64 = 30;
const DIAGONAL: u64 = 15;
const STRAIGHT_ON_FACTOR: u64 = 3;
const STOP: u64 = 30;

const FAMILIAR_PERCENT: u64 = 15;
// How much likelier a full figure is if it is well known, and if it starts at the top left.
const WELL_KNOWN_FACTOR: u64 = 5;
const TOP_LEFT_FACTOR: u64 = 4;

const RANDOM_PERCENT: u64 = 5;
const RANDOM_LENGTH: usize = 4;
/// A larger lock has too many patterns of four dots for a guesser to simply try them all.
const MAX_DOTS_FOR_RANDOM: u8 = 12;

impl Model {
    /// A model of what people tend to draw, for when you have no study. It serves any lock, and
    /// [`Strength::rating`](crate::Strength::rating) follows it.
    ///
    /// ```
    /// use unlock_pattern::{Lock, Model, Pattern};
    ///
    /// let model = Model::without_study(Lock::ANDROID);
    /// let blocklist: Vec<Pattern> = model.guesses().take(2_000).collect();
    /// assert!(blocklist.contains(&"0367852".parse()?)); // the U
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// **It is a stated rule, and was not fitted to participants' data.** The shares of the first
    /// dot are published figures. The other weights are round numbers, chosen to follow the
    /// findings below. If you have a study of your own users, [`train`](Self::train) on it.
    ///
    /// # The rule
    ///
    /// **15% of people draw a familiar figure**: one of the letters C, G, J, L, M, N, O, P, R, S, T,
    /// U, V, W, X and Z, a 7, a plus sign, a snake, a spiral, or the dots in the order of their
    /// numbers, in any rotation, mirrored or backwards. These include every
    /// [well-known](Pattern::is_well_known) pattern. Most draw it across the whole lock. Such a
    /// figure is 5 times as likely if it is well known, and 4 times if it starts at the top left.
    ///
    /// On a lock of up to nine dots, a part of that share first raises every other
    /// [familiar](crate::strength#familiar-figures) pattern, and every one of up to four dots, to
    /// the least chance of a medium one. On 3×3 that takes 2.4 of the 15 points.
    ///
    /// **5% join four dots at random**, if the lock has up to 12 dots and allows so few. Such
    /// patterns are few enough to try them all.
    ///
    /// **The rest walk from dot to dot.** Each choice has its share of the weights of all that are
    /// legal next:
    ///
    /// | Choice | Weight |
    /// | --- | --- |
    /// | Start at the top left | 44 |
    /// | Start at another corner | 11 each |
    /// | Start at any other dot | 23 between them |
    /// | Go to a neighbour in the row or column | 30 |
    /// | Go to a diagonal neighbour | 15 |
    /// | Go to a neighbour that is straight on | 3 times that |
    /// | Make a knight's move, pass over a dot, or go further | 1 |
    /// | Stop, once the pattern is long enough | 30 |
    ///
    /// # Sources
    ///
    /// - Løge (2015), *Tell Me Who You Are and I Will Tell You Your Unlock Pattern*, as [PhoneArena]
    ///   reports it: 44% of patterns start at the top left and 77% at a corner, four dots are the
    ///   commonest length and five the mean, and 10% are letters.
    /// - Uellenbeck, Dürmuth, Wolf and Holz (2013), *Quantifying the Security of Graphical
    ///   Passwords*, the abstract: the top left corner and straight lines of three dots are very
    ///   typical.
    /// - The most frequent patterns of Aviv, Budzitowski and Kuber (2015), as given by
    ///   TheNerdlist/nerdlist (MIT): all but one of their strokes go to a neighbour, and none is a
    ///   knight's move.
    ///
    /// [PhoneArena]: https://www.phonearena.com/news/Study-finds-that-Android-lock-patterns-tend-to-be-too-simple-just-like-passwords_id72948
    pub fn without_study(lock: Lock) -> Self {
        let (walk, figures) = (Self::new(lock, ORDER, contexts(lock)), lock.full_figures());
        let walk_percent = walk_percent(lock, !figures.is_empty());
        let by_walk = |dots: &DotList| walk.probability_of(dots) * walk_percent as f64 / 100.0;

        let mut chances = HashMap::new();
        if has_random_patterns(lock) {
            add_random_patterns(&Draft::new(lock), 1, &mut chances);
        }
        (chances.iter_mut()).for_each(|(dots, chance)| *chance += by_walk(dots));

        // The full figures get what is left of the familiar share after the others are raised.
        let mut share_left = FAMILIAR_PERCENT as f64 / 100.0;
        if raises_to_medium(lock) {
            let (_, medium) = least_chances(lock);
            for pattern in familiar_or_short_patterns(lock) {
                let dots = pattern.dot_list();
                let chance = (chances.get(&dots).copied()).unwrap_or_else(|| by_walk(&dots));
                if chance < medium && figures.binary_search(&pattern).is_err() {
                    share_left -= medium - chance;
                    chances.insert(dots, medium);
                }
            }
        }

        let total: u64 = figures.iter().map(figure_weight).sum();
        for figure in &figures {
            let chance = chances.entry(figure.dot_list()).or_insert_with_key(by_walk);
            *chance += share_left * figure_weight(figure) as f64 / total as f64;
        }
        walk.with_listed(Listed::new(walk_percent, chances))
    }
}

fn familiar_or_short_patterns(lock: Lock) -> Vec<Pattern> {
    let mut patterns = lock.familiar_patterns();
    if let Ok(short) = lock.candidates([Clue::MaxLength(SHORT_LENGTH)]) {
        patterns.extend(short.iter());
    }
    patterns
}

fn figure_weight(pattern: &Pattern) -> u64 {
    WELL_KNOWN_FACTOR.pow(pattern.is_well_known().into())
        * TOP_LEFT_FACTOR.pow((pattern.dots()[0] == 0).into())
}

fn has_random_patterns(lock: Lock) -> bool {
    let dots = lock.dot_count();
    dots <= MAX_DOTS_FOR_RANDOM && (lock.min_length()..=dots.into()).contains(&RANDOM_LENGTH)
}

/// The chance of a random pattern that was one of so many ways to choose its dots.
fn random_chance(ways: u64) -> f64 {
    RANDOM_PERCENT as f64 / (100 * ways) as f64
}

/// Adds those that start with `draft`, which was one of so many `ways`.
fn add_random_patterns(draft: &Draft, ways: u64, chances: &mut HashMap<DotList, f64>) {
    if draft.dots.len() == RANDOM_LENGTH {
        *chances.entry(draft.dots).or_default() += random_chance(ways);
        return;
    }
    let legal = draft.legal_dots();
    for dot in legal.iter() {
        let mut longer = draft.clone();
        longer.push(dot);
        add_random_patterns(&longer, ways * legal.len() as u64, chances);
    }
}

fn walk_percent(lock: Lock, has_familiar_patterns: bool) -> u64 {
    100 - FAMILIAR_PERCENT * u64::from(has_familiar_patterns)
        - RANDOM_PERCENT * u64::from(has_random_patterns(lock))
}

/// The weight of going to a dot after some others, of which the last two matter.
fn weight(lock: Lock, before: &[u8], to: u8) -> u64 {
    let Some((&from, earlier)) = before.split_last() else {
        let other_dots = (lock.all_dots() - lock.corners()).len().max(1) as u64;
        return match to {
            0 => TOP_LEFT * other_dots,
            _ if lock.corners().contains(to) => OTHER_CORNER * other_dots,
            _ => ALL_OTHER_DOTS,
        };
    };
    let (x, y) = lock.offset(from, to);
    let weight = match (x.abs(), y.abs()) {
        (0, 1) | (1, 0) => SIDE,
        (1, 1) => DIAGONAL,
        _ => return 1,
    };
    match earlier.last() {
        Some(&previous) if lock.offset(previous, from) == (x, y) => weight * STRAIGHT_ON_FACTOR,
        _ => weight,
    }
}

/// The walk's weights, as the counts that a study would have to show: each is 1 less.
fn contexts(lock: Lock) -> Contexts {
    let dots = lock.all_dots();
    let mut befores = Vec::from([Vec::new()]);
    for first in dots.iter() {
        befores.push(Vec::from([first]));
        befores.extend((dots.without(first).iter()).map(|second| Vec::from([first, second])));
    }
    let entry = |before: &Vec<u8>| {
        let free = dots - DotSet::from_iter(before.iter().copied());
        let counts = free.iter().map(|to| (to, weight(lock, before, to) - 1));
        let dots = counts.filter(|&(_, count)| count > 0).collect();
        (
            Context::of(before, ORDER),
            Seen {
                dots,
                end: STOP - 1,
            },
        )
    };
    befores.iter().map(entry).collect()
}

/// A pattern's chance as a walk or as four random dots, without the cost of building a model. Where
/// that is under `floor`, the answer may be any figure under it.
///
/// The lock must have full figures, as any of two columns and two rows does.
pub(crate) fn chance_without_figures(pattern: &Pattern, floor: f64) -> f64 {
    let (lock, dots) = (pattern.lock(), pattern.dots());
    let is_random = dots.len() == RANDOM_LENGTH && has_random_patterns(lock);
    let (mut draft, mut ways) = (Draft::new(lock), 1);
    let mut chance = walk_percent(lock, true) as f64 / 100.0;
    for length in 0..=dots.len() {
        let (before, legal) = (&dots[..length], draft.legal_dots());
        let of_dots: u64 = legal.iter().map(|to| weight(lock, before, to)).sum();
        let total = (of_dots + STOP * u64::from(length >= lock.min_length())) as f64;
        let Some(&dot) = dots.get(length) else {
            chance *= STOP as f64 / total;
            break;
        };
        chance *= weight(lock, before, dot) as f64 / total;
        if is_random {
            ways *= legal.len() as u64;
        } else if chance < floor {
            break;
        }
        draft.push(dot);
    }
    chance + if is_random { random_chance(ways) } else { 0.0 }
}
