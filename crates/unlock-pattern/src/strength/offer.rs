//! A strong pattern to offer in place of one that is not.
//!
//! ```text
//! repeat:
//!     keep a run of the old pattern's dots, chosen at random
//!     add a few dots before and after it, each chosen evenly among the free ones nearby
//!     if that is legal, easy to draw, strong, and no figure with a dot added: offer it
//! ```
//!
//! A draw that fails is thrown away whole. Mending it, or choosing only among the dots that would
//! pass, would make some offers far likelier than others, and a guesser would try those first.

use core::iter;

use rand::Rng;

use super::rating::is_strong;
use crate::lock::Lock;
use crate::pattern::{DotList, Draft, Pattern};
use crate::sets::DotSet;
use crate::study::is_small;

/// How many columns and rows a new stroke may span: enough for a knight's move.
const REACH: u8 = 2;

/// With this many strokes, a pattern has enough pairs of them that an offer can safely keep a pair.
const STROKES_TO_KEEP_TWO: usize = 6;

/// The draws before it keeps a dot fewer. On 3×3 it takes a few dozen.
const DRAWS: usize = 2_000;

impl Pattern {
    /// A [strong](crate::Rating::Strong) pattern to offer in its place, drawn at random, or `None`
    /// if its lock is too small to have any. A strong pattern gives itself, unless it is most of a
    /// figure with a dot added.
    ///
    /// Use a cryptographic generator. The same generator state gives the same offer on every
    /// platform.
    ///
    /// ```
    /// use rand::SeedableRng;
    /// use unlock_pattern::{Pattern, Rating};
    ///
    /// let mut rng = rand::rngs::ChaCha20Rng::seed_from_u64(7); // in an app: `rand::rng()`
    /// let z: Pattern = "0124678".parse()?;
    /// let offer = z.suggest_strong(&mut rng).expect("3×3 has strong patterns");
    /// assert_eq!(offer.strength().rating(), Rating::Strong);
    /// assert!(offer.strokes().any(|stroke| z.strokes().any(|old| old == stroke)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # What an offer is like
    ///
    /// It is a run of the old pattern, with four to six new dots around it, or more if the lock
    /// demands them. Most new strokes go to a neighbour. On the stock lock, an offer has six to eight
    /// dots, and at most three new strokes go further, or two if it has eight. It is never a familiar
    /// figure or most of one, such as a keypad run, even with a dot added.
    ///
    /// | Lock | It keeps |
    /// | --- | --- |
    /// | 3×3 | A stroke, or two if the old pattern has seven dots or more |
    /// | 4×4 | Five dots in a row |
    /// | 5×5 | Eight dots in a row |
    /// | 8×8 | 21 dots in a row |
    ///
    /// A shorter pattern is kept whole, and a run that leaves no legal way on is cut down. The stock
    /// lock has too few easy patterns to keep more. Two strokes of every L would double the share of
    /// those phones that a guesser opens.
    ///
    /// # How safe it is
    ///
    /// **A guesser who knows this crate opens 2.7% of the phones that took an offer in 2,000
    /// guesses**, on the stock lock. That guesser makes ten million offers to users drawn from
    /// [`Model::without_study`](crate::Model::without_study), tries the commonest first, and is
    /// scored on other offers. One who also knows the old pattern makes two million offers for it.
    ///
    /// | The victims had drawn | 2,000 guesses | 10,000 | Knowing the old pattern: 2,000 | 10,000 |
    /// | --- | --- | --- | --- | --- |
    /// | What the model draws, unless strong | 2.7% | 11.9% | | |
    /// | The Z | 5.3% | 20.2% | 10.2% | 48.5% |
    /// | The L | 4.5% | 18.1% | 7.8% | 31.8% |
    /// | The U | 5.5% | 22.9% | 9.7% | 46.3% |
    /// | `0125` | 5.1% | 19.7% | 9.1% | 34.6% |
    ///
    /// To measure it again, run `cargo test --release well_trained -- --ignored --nocapture` in the
    /// crate's folder. From 3×4 up the share is under 1%, but for locks that are two dots wide. The
    /// smallest of those have too few patterns for safe offers: it is 9% on 2×5, and 35% on 2×4.
    ///
    /// If the old pattern may be known, draw with [`Candidates::random`](crate::Candidates::random)
    /// until one is strong. That keeps nothing.
    pub fn suggest_strong<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Self> {
        if is_small(self.lock()) {
            return None;
        }
        if is_fit_to_offer(self) {
            return Some(*self);
        }
        // Just under a third of the lock leaves the new dots enough room to differ.
        let longest_run = usize::from(self.lock().dot_count() - 1) / 3;
        let lengths = (1..=longest_run.min(self.dots().len())).rev();
        let mut draws = lengths.flat_map(|length| iter::repeat_n(length, DRAWS));
        draws.find_map(|length| {
            let run = &self.dots()[below(self.dots().len() - length + 1, rng)..][..length];
            draw_around(run, self.lock(), rng)
                .filter(|offer| keeps_enough(self, run, offer) && is_fit_to_offer(offer))
        })
    }
}

fn is_fit_to_offer(pattern: &Pattern) -> bool {
    is_strong(pattern) && !pattern.is_nearly_familiar()
}

/// On the smallest locks the run is a single stroke, and a long pattern can safely keep another.
///
/// That must be a later one. Otherwise an offer could come from any of the strokes that it keeps,
/// and those that keep the most would come up most.
fn keeps_enough(old: &Pattern, run: &[u8], offer: &Pattern) -> bool {
    let &[from, to] = run else {
        return true;
    };
    let mut kept = (old.strokes()).filter(|&stroke| offer.strokes().any(|new| new == stroke));
    old.strokes().len() < STROKES_TO_KEEP_TWO
        || kept.next() == Some((from, to)) && kept.next().is_some()
}

/// One draw: a run of dots with new ones before and after it, if that is legal and easy.
fn draw_around<R: Rng + ?Sized>(run: &[u8], lock: Lock, rng: &mut R) -> Option<Pattern> {
    let (added, mut long_strokes_left) = additions(lock, rng);
    let added_before = below(added + 1, rng);

    let mut free = lock.all_dots() - DotSet::from_iter(run.iter().copied());
    let mut wander = |mut from: u8, count: usize| {
        let mut dots = DotList::EMPTY;
        for _ in 0..count {
            let to = choose(free & lock.dots_within(REACH, from), rng)?;
            if !lock.dots_within(1, from).contains(to) {
                long_strokes_left = long_strokes_left.checked_sub(1)?;
            }
            dots.push(to);
            (from, free) = (to, free.without(to));
        }
        Some(dots)
    };
    let before = wander(run[0], added_before)?;
    let after = wander(run[run.len() - 1], added - added_before)?;

    let mut draft = Draft::new(lock);
    let mut dots = (before.as_slice().iter().rev())
        .chain(run)
        .chain(after.as_slice());
    dots.try_for_each(|&dot| draft.try_push(dot)).ok()?;
    lengthen(draft, rng)
}

/// How many dots to add, and how many of their strokes may go beyond a neighbour.
///
/// The fewer dots a lock has, the more it takes to make enough different offers. More dots make more
/// offers, so they come up more often: on 3×3, these odds make each offer about as likely.
fn additions<R: Rng + ?Sized>(lock: Lock, rng: &mut R) -> (usize, usize) {
    let (dots, long_strokes) = match (lock.dot_count(), below(11, rng)) {
        (..=9, 0) => (4, 3),
        (..=9, 1..=3) => (5, 3),
        (..=9, _) => (6, 2),
        (..=16, 0..=3) => (5, 2),
        (..=16, _) => (6, 2),
        (_, 0..=3) => (4, 2),
        (_, _) => (5, 2),
    };
    // Easy patterns are too few on a lock that is two dots wide, or that demands nearly all of them.
    let is_cramped = lock.columns().min(lock.rows()) == 2
        || lock.min_length() + 1 >= usize::from(lock.dot_count());
    (dots, long_strokes + 2 * usize::from(is_cramped))
}

/// Goes on to the lock's least length, by the shortest strokes that are legal.
fn lengthen<R: Rng + ?Sized>(mut draft: Draft, rng: &mut R) -> Option<Pattern> {
    let lock = draft.lock;
    while draft.dots.len() < lock.min_length() {
        let (last, legal) = (draft.dots.last()?, draft.legal_dots());
        let mut by_reach = (1..Lock::MAX_SIDE).map(|reach| legal & lock.dots_within(reach, last));
        draft.push(choose(by_reach.find(|dots| !dots.is_empty())?, rng)?);
    }
    draft.finish().ok()
}

fn choose<R: Rng + ?Sized>(dots: DotSet, rng: &mut R) -> Option<u8> {
    dots.iter().nth(below(dots.len(), rng))
}

/// A number under `end`, or 0 if that is 0. Unlike `rand`'s ranges, it does not change with that
/// crate's version or features. Its bias is under one in ten million.
fn below<R: Rng + ?Sized>(end: usize, rng: &mut R) -> usize {
    ((u64::from(rng.next_u32()) * end as u64) >> u32::BITS) as usize
}
