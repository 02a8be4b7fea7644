use dice_roll::{Direction, ParseRollsErrorKind as Kind, Rolls};
use proptest::prelude::*;

use crate::support::{folded_rolls, rolls, seeded};

#[test]
fn reads_generously_and_prints_one_form() {
    assert_eq!(
        rolls("\u{feff}n, e (S)1 (w)0\n(e n) 007").to_string(),
        "NES(EN)7"
    );
    assert_eq!(rolls(" "), Rolls::new());
}

#[test]
fn the_length_may_pass_64_bits() {
    let long = rolls("(EN)18446744073709551615S");
    assert_eq!(long.len(), 2 * u128::from(u64::MAX) + 1);
    assert_eq!(long.iter().nth(usize::MAX), Some(Direction::North));
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, kind, span) in [
        ("NéE", Kind::UnexpectedCharacter { found: 'é' }, 1..3),
        ("(E(N)2)2", Kind::NestedBlock, 2..3),
        ("N(EE", Kind::UnclosedBlock, 1..2),
        ("EE)2", Kind::UnopenedBlock, 2..3),
        ("N( )2", Kind::EmptyBlock, 1..4),
        ("(E) N", Kind::MissingCount, 3..3),
        ("E12", Kind::StrayCount, 1..3),
        ("(E)1,000", Kind::StrayCount, 5..8),
        ("(E)18446744073709551616", Kind::CountTooLarge, 3..23),
    ] {
        let error = text.parse::<Rolls>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (&kind, span), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn text_round_trips(rolls in folded_rolls(prop_oneof![0..3u64, any::<u64>()])) {
        prop_assert_eq!(rolls.to_string().parse(), Ok(rolls));
    }

    #[test]
    fn iterating_and_skipping_write_out_the_blocks(rolls in folded_rolls(0..6u64), step in 1..20usize) {
        let all: Vec<_> = rolls.blocks().flat_map(|block| block.directions().repeat(block.count() as usize)).collect();
        prop_assert_eq!(rolls.len(), all.len() as u128);
        prop_assert!(rolls.iter().eq(all.iter().copied()));
        prop_assert!(rolls.iter().step_by(step).eq(all.into_iter().step_by(step)));
    }
}
