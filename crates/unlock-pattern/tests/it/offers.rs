//! The strong patterns that are offered in place of weak ones, and a guesser who knows how.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use unlock_pattern::{Lock, Model, Pattern, Rating};

use crate::support::{lock, locks, seeded};

const Z: &str = "0124678";
const L: &str = "03678";
const U: &str = "0367852";

/// People who drew a pattern that is not strong, and took the offer.
struct Users {
    patterns: Vec<Pattern>,
    /// The chance of each pattern and all before it.
    running_totals: Vec<f64>,
}

impl Users {
    fn of_the_model() -> Self {
        let model = Model::without_study(Lock::ANDROID);
        let patterns = Vec::from_iter(model.guesses().take(10_000));
        let running_totals = Vec::from_iter(patterns.iter().scan(0.0, |total, pattern| {
            *total += model.probability(pattern);
            Some(*total)
        }));
        Self {
            patterns,
            running_totals,
        }
    }

    fn who_drew(text: &str) -> Self {
        Self {
            patterns: vec![text.parse().unwrap()],
            running_totals: vec![1.0],
        }
    }

    /// The old pattern of someone at random, and the offer.
    fn sample(&self, rng: &mut ChaCha8Rng) -> (Pattern, Pattern) {
        let point = rng.random::<f64>() * self.running_totals.last().unwrap();
        let old = self.patterns[self.running_totals.partition_point(|&total| total < point)];
        (old, old.suggest_strong(rng).unwrap())
    }
}

/// Tries the offers in the order of how often they came up in a simulation of its own.
struct Guesser {
    places: HashMap<Pattern, usize>,
}

impl Guesser {
    fn trained_on(users: &Users, offers: usize, rng: &mut ChaCha8Rng) -> Self {
        let mut counts = HashMap::<Pattern, u32>::new();
        for _ in 0..offers {
            *counts.entry(users.sample(rng).1).or_default() += 1;
        }
        let mut ranked = Vec::from_iter(counts);
        ranked.sort_unstable_by_key(|&(offer, count)| (Reverse(count), offer.dots().len(), offer));
        let places = ranked
            .into_iter()
            .map(|(offer, _)| offer)
            .zip(0..)
            .collect();
        Self { places }
    }

    /// The percentage of some new victims' phones that open in 2,000 guesses, and in 10,000.
    fn opens(&self, users: &Users, victims: usize, rng: &mut ChaCha8Rng) -> [f64; 2] {
        let places = (0..victims).filter_map(|_| self.places.get(&users.sample(rng).1));
        let places = Vec::from_iter(places.copied());
        [2_000, 10_000].map(|guesses| {
            100.0 * places.iter().filter(|&&place| place < guesses).count() as f64 / victims as f64
        })
    }
}

#[test]
fn a_guesser_who_knows_the_crate_opens_at_most_5_percent_in_2_000_guesses() {
    let (users, rng) = (Users::of_the_model(), &mut ChaCha8Rng::seed_from_u64(1));
    let guesser = Guesser::trained_on(&users, 60_000, rng);
    let [opened, _] = guesser.opens(&users, 5_000, rng);
    assert!((0.5..=5.0).contains(&opened), "{opened}%");
}

#[test]
fn people_who_drew_the_z_seldom_get_the_same_offer() {
    let (users, rng) = (Users::who_drew(Z), &mut ChaCha8Rng::seed_from_u64(7));
    let offers = HashSet::<Pattern>::from_iter((0..2_000).map(|_| users.sample(rng).1));
    assert!(offers.len() > 1_850, "{}", offers.len());
}

/// This gives the table in the docs of `suggest_strong`.
#[test]
#[ignore = "takes minutes; run it with --release and --nocapture"]
fn so_does_a_well_trained_guesser() {
    let (users, rng) = (Users::of_the_model(), &mut ChaCha8Rng::seed_from_u64(2));
    let guesser = Guesser::trained_on(&users, 10_000_000, rng);
    let opened = guesser.opens(&users, 500_000, rng);
    println!("the model's users: {opened:.1?}");
    assert!(opened[0] <= 5.0);
    for text in [Z, L, U, "0125"] {
        let victims = Users::who_drew(text);
        let opened = guesser.opens(&victims, 200_000, rng);
        let informed = Guesser::trained_on(&victims, 2_000_000, rng).opens(&victims, 200_000, rng);
        println!("{text}: {opened:.1?}, or if the guesser knows that: {informed:.1?}");
    }
}

fn is_long(lock: Lock, (from, to): (u8, u8)) -> bool {
    let ((x, y), (to_x, to_y)) = (lock.position(from).unwrap(), lock.position(to).unwrap());
    x.abs_diff(to_x) > 1 || y.abs_diff(to_y) > 1
}

#[test]
fn an_offer_keeps_strokes_and_is_easy_to_draw() {
    let (users, rng) = (Users::of_the_model(), &mut ChaCha8Rng::seed_from_u64(3));
    for (old, offer) in (0..3_000).map(|_| users.sample(rng)) {
        let (kept, new): (Vec<_>, Vec<_>) =
            (offer.strokes()).partition(|&stroke| old.strokes().any(|other| other == stroke));
        let most_long = if offer.dots().len() == 8 { 2 } else { 3 };
        let long = new.iter().filter(|&&stroke| is_long(old.lock(), stroke));
        assert_eq!(offer.strength().rating(), Rating::Strong, "{offer}");
        assert!(
            kept.len() > usize::from(old.dots().len() >= 7),
            "{old} {offer}"
        );
        assert!(
            offer.dots().len() <= 8 && long.count() <= most_long,
            "{old} {offer}"
        );
    }
}

#[test]
fn an_offer_is_no_keypad_run_or_letter_with_a_dot_added() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let runs =
        (0..5).flat_map(|first| (first + 4..9).map(move |last| Vec::from_iter(first..=last)));
    let runs = runs.map(|dots| Lock::ANDROID.pattern(dots).unwrap());
    for old in runs.chain([Z, L, U].map(|text| text.parse().unwrap())) {
        for _ in 0..300 {
            let offer = old.suggest_strong(rng).unwrap();
            for &added in offer.dots() {
                let rest = Vec::from_iter(offer.dots().iter().copied().filter(|&dot| dot != added));
                let is_run = rest.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
                assert!(!is_run && rest != old.dots(), "{old} {offer}");
            }
        }
    }
}

#[test]
fn a_larger_lock_keeps_more() {
    let rng = &mut ChaCha8Rng::seed_from_u64(5);
    for (side, kept) in [(4, 5), (5, 8), (8, 21)] {
        let last = side * side - 1;
        let z = lock(side, side)
            .trace([0, side - 1, last + 1 - side, last])
            .unwrap();
        for offer in (0..50).map(|_| z.suggest_strong(rng).unwrap()) {
            let mut runs = offer.dots().windows(kept);
            assert!(
                runs.any(|run| z.dots().windows(kept).any(|old| old == run)),
                "{offer}"
            );
            assert!(offer.dots().len() <= kept + 6, "{offer}");
        }
    }
}

#[test]
fn a_strong_pattern_is_its_own_offer_and_a_small_lock_has_none() {
    let rng = &mut ChaCha8Rng::seed_from_u64(6);
    let strong: Pattern = "5034826".parse().unwrap();
    assert_eq!(strong.suggest_strong(rng), Some(strong));

    let run_and_a_dot: Pattern = "7012345".parse().unwrap();
    assert_eq!(run_and_a_dot.strength().rating(), Rating::Strong);
    assert_ne!(run_and_a_dot.suggest_strong(rng).unwrap(), run_and_a_dot);

    for small in [lock(2, 3), lock(8, 1)] {
        assert_eq!(small.pattern(0..4).unwrap().suggest_strong(rng), None);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_lock_with_strong_patterns_has_an_offer(lock in locks(64), length in 2..=64u8, seed: u64) {
        let length = length.min(lock.dot_count());
        let demanding = lock.with_min_length(length.into())?;
        let is_small = lock.dot_count() <= 6 || lock.columns() == 1 || lock.rows() == 1;
        for lock in [lock, demanding] {
            let counting = lock.pattern(0..length.max(lock.min_length() as u8))?;
            let offer = counting.suggest_strong(&mut ChaCha8Rng::seed_from_u64(seed));
            let found = offer.map(|offer| (offer.lock(), offer.strength().rating()));
            prop_assert_eq!(found, (!is_small).then_some((lock, Rating::Strong)));
        }
    }
}
