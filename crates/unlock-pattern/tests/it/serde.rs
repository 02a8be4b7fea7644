//! The stored forms, which must keep opening.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use unlock_pattern::strength::{Reason, SunBand};
use unlock_pattern::{
    ByteForm, Clue, Corpus, Glimpse, Lock, Model, Notation, Pattern, Rating, Rule, Shape,
};

use crate::support::{corpora, lock, patterns, rows, seeded};

const ANDROID: &str = r#"{"columns":3,"rows":3,"min_length":4,"rule":"android"}"#;

fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

/// Checks that a value is stored as this JSON and these postcard bytes, and opens from both.
fn pin_both<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str, hex: &str) {
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    let bytes: Vec<_> = (0..hex.len()).step_by(2).map(byte).collect();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    pin(value, json);
}

#[test]
fn what_the_releases_stored_still_opens() {
    let (first, second, third) = (
        include_str!("../cases/stored-f48e0a2.tsv"),
        include_str!("../cases/stored-50f4aed.tsv"),
        include_str!("../cases/stored-ee3d0bc.tsv"),
    );
    // Each release stored the values of the one before alike, and then some more.
    assert!(second.starts_with(first) && third.starts_with(second));
    let mut table = rows(third);
    macro_rules! next_row_is {
        ($value:expr) => {
            let row = table.next().unwrap();
            pin_both($value, row[1], row[2]);
        };
    }
    let lax = lock(5, 4).with_rule(Rule::LineageOs);
    let lax = lax.with_min_length(3).unwrap();
    next_row_is!(lax);
    next_row_is!(Lock::ANDROID.pattern([0, 1, 2, 4, 7]).unwrap());
    next_row_is!(lax.pattern([5, 0, 14, 9]).unwrap());
    next_row_is!(lax.shape([(0, 4), (4, 19)]).unwrap());
    next_row_is!(vec![
        Clue::Length(5),
        Clue::MinLength(4),
        Clue::MaxLength(7),
        Clue::First(0),
        Clue::Last(8),
        Clue::Used(4),
        Clue::Unused(2),
        Clue::Consecutive(7, 8),
    ]);
    next_row_is!(vec![Rule::Android, Rule::LineageOs]);
    next_row_is!(vec![Notation::Numbers, Notation::Keypad, Notation::Letters]);
    next_row_is!(vec![ByteForm::Ascii, ByteForm::Raw]);
    next_row_is!(vec![Rating::Weak, Rating::Medium, Rating::Strong]);
    next_row_is!(vec![Clue::Covers(0, 2), Clue::NotCovers(4, 8)]);
    next_row_is!(Glimpse::ALL.to_vec());
    let study = ["0124678", "0124678", "036785", "1478", "2103"];
    let study = study.map(|text| text.parse().unwrap());
    next_row_is!(Model::train(&Corpus::new(Lock::ANDROID, study).unwrap(), 3).unwrap());
    next_row_is!(vec![
        Reason::SmallLock,
        Reason::FamiliarShape,
        Reason::MostlyNeighbours
    ]);
    next_row_is!(vec![SunBand::VeryWeak, SunBand::VeryStrong]);
    next_row_is!(Model::without_study(lock(4, 4)));
    assert_eq!(table.next(), None);
}

#[test]
fn the_forms_are_pinned() {
    let pattern: Pattern = "1025".parse().unwrap();
    pin(Lock::ANDROID, ANDROID);
    pin(pattern, &format!(r#"{{"lock":{ANDROID},"dots":"1025"}}"#));
    pin(
        pattern.shape(),
        &format!(r#"{{"lock":{ANDROID},"strokes":"{{(0,1),(1,2),(2,5)}}"}}"#),
    );
    let lax = lock(5, 3)
        .with_rule(Rule::LineageOs)
        .with_min_length(2)
        .unwrap();
    pin(
        lax.pattern([0, 14]).unwrap(),
        r#"{"lock":{"columns":5,"rows":3,"min_length":2,"rule":"lineage_os"},"dots":"0.14"}"#,
    );
    pin(
        [Notation::Numbers, Notation::Keypad, Notation::Letters],
        r#"["numbers","keypad","letters"]"#,
    );
    pin([ByteForm::Ascii, ByteForm::Raw], r#"["ascii","raw"]"#);
    pin(
        [Rating::Weak, Rating::Medium, Rating::Strong],
        r#"["weak","medium","strong"]"#,
    );
    pin(
        [
            Clue::Length(5),
            Clue::MinLength(4),
            Clue::MaxLength(6),
            Clue::First(0),
        ],
        r#"[{"length":5},{"min_length":4},{"max_length":6},{"first":0}]"#,
    );
    pin(
        [
            Clue::Last(1),
            Clue::Used(2),
            Clue::Unused(3),
            Clue::Consecutive(4, 5),
        ],
        r#"[{"last":1},{"used":2},{"unused":3},{"consecutive":[4,5]}]"#,
    );
}

#[test]
fn advice_is_pinned() {
    use Reason::*;

    let json = format!(r#"{{"lock":{ANDROID},"order":0,"contexts":[]}}"#);
    pin_both(Model::without_study(Lock::ANDROID), &json, "030304000000");
    pin_both(
        vec![
            SmallLock,
            FamiliarShape,
            TooShort,
            StartsTopLeft,
            StartsInCorner,
            OnlyNeighbours,
            MostlyNeighbours,
        ],
        concat!(
            r#"["small_lock","familiar_shape","too_short","starts_top_left","starts_in_corner","#,
            r#""only_neighbours","mostly_neighbours"]"#
        ),
        "0700010203040506",
    );
    pin_both(
        vec![
            SunBand::VeryWeak,
            SunBand::Weak,
            SunBand::Medium,
            SunBand::Strong,
            SunBand::VeryStrong,
        ],
        r#"["very_weak","weak","medium","strong","very_strong"]"#,
        "050001020304",
    );
}

#[test]
fn a_model_of_the_largest_corpus_opens() {
    let lock = lock(8, 8);
    let corpus = Corpus::from_counts(lock, [(lock.trace(0..64).unwrap(), Corpus::MAX_COUNT)]);
    let model = Model::train(&corpus.unwrap(), 1).unwrap();
    assert_eq!(
        postcard::from_bytes(&postcard::to_allocvec(&model).unwrap()),
        Ok(model)
    );
}

fn stored_model() -> String {
    let contexts = [
        r#"{"after":[],"next":[[0,3]],"end":0}"#,
        r#"{"after":[0],"next":[[1,3]],"end":0}"#,
        r#"{"after":[0,1],"next":[[2,3]],"end":0}"#,
        r#"{"after":[1,2],"next":[[4,1],[5,2]],"end":0}"#,
        r#"{"after":[2,4],"next":[],"end":1}"#,
        r#"{"after":[2,5],"next":[],"end":2}"#,
    ];
    format!(
        r#"{{"lock":{ANDROID},"order":3,"contexts":[{}]}}"#,
        contexts.join(",")
    )
}

#[test]
fn a_model_is_pinned() {
    let patterns = ["0125", "0124", "0125"].map(|text| text.parse().unwrap());
    let model = Model::train(&Corpus::new(Lock::ANDROID, patterns).unwrap(), 3).unwrap();
    let postcard = "03030400 03 06 0001000300 010001010300 02000101020300 020102020401050200 0202040001 0202050002";
    pin_both(model, &stored_model(), &postcard.replace(' ', ""));
}

#[test]
fn an_invalid_model_cannot_get_in() {
    for (good, bad, cause) in [
        (r#""order":3"#, r#""order":0"#, "the order is 1 to 8, not 0"),
        (r#""order":3"#, r#""order":9"#, "the order is 1 to 8, not 9"),
        (r#""order":3"#, r#""order":2"#, "index 2 has too many dots"),
        (r#""min_length":4"#, r#""min_length":10"#, "has no patterns"),
        ("[2,4]", "[2,255]", "index 4 has dot 255"),
        ("[4,1]", "[9,1]", "index 3 has dot 9"),
        ("[4,1]", "[5,1]", "each next dot once"),
        ("[2,4]", "[2,5]", "index 5 comes twice"),
        ("[4,1]", "[4,18446744073709551615]", "a count over"),
        (
            r#""end":2"#,
            r#""end":18446744073709551615"#,
            "a count over",
        ),
    ] {
        let message = refusal::<Model>(&stored_model().replace(good, bad));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_invalid_value_cannot_get_in() {
    assert!(refusal::<Lock>(&ANDROID.replace('3', "9")).contains("1 to 8 dots a side"));
    assert!(refusal::<Lock>(&ANDROID.replace('4', "1")).contains("least length"));
    assert!(refusal::<Lock>(&ANDROID.replace('}', r#","x":1}"#)).contains("unknown field"));
    assert!(
        refusal::<Pattern>(&format!(r#"{{"lock":{ANDROID},"dots":"0258"}}"#))
            .contains("passes over")
    );
    assert!(
        refusal::<Shape>(&format!(r#"{{"lock":{ANDROID},"strokes":"44"}}"#)).contains("itself")
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_model_reads_back_with_the_same_chances(corpus in corpora(20), order in 1..=Model::MAX_ORDER) {
        let (model, pattern) = (Model::train(&corpus, order)?, corpus.frequencies()[0].0);
        let read: Model = postcard::from_bytes(&postcard::to_allocvec(&model).unwrap()).unwrap();
        prop_assert_eq!(read.probability(&pattern), model.probability(&pattern));
        prop_assert_eq!(read, model);
    }

    #[test]
    fn values_read_back_equal(pattern in patterns(64)) {
        let values = (pattern, pattern.shape());
        prop_assert_eq!(serde_json::from_str::<(Pattern, Shape)>(&serde_json::to_string(&values)?)?, values);
    }
}
