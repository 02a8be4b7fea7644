//! Counts of cheapest routes, at their edges.

use dice_roll::{Board, CountError, Die, Roll};

use super::PIPS;
use crate::support::at;

#[test]
fn counts_are_exact_up_to_u128() {
    let all = Board::new(70, 70)
        .unwrap()
        .explore(Die::from_sides([1; 6]), at(1, 1))
        .unwrap();
    let count = |x, y| all.count_cheapest(|end, _| end.point() == at(x, y));
    // Binomial coefficients: 131 choose 65 is the last of the middle ones that fits.
    assert_eq!(
        count(66, 67),
        Ok(188_694_833_082_770_476_622_296_176_145_946_360_850)
    );
    assert_eq!(count(67, 67), Err(CountError::Overflow));
    assert_eq!(count(70, 70), Err(CountError::Overflow));
    assert_eq!((count(1, 1), count(71, 1)), (Ok(1), Ok(0)));

    let both = all.count_cheapest(|end, _| [at(66, 67), at(67, 66)].contains(&end.point()));
    assert_eq!(both, Err(CountError::Overflow));
}

#[test]
fn only_a_free_cycle_on_a_cheapest_route_is_endless() {
    // Rolls between the third and the fourth cell are free, both ways.
    let rule = |roll: Roll| {
        Some(u64::from(
            roll.before().point().x + roll.after().point().x != 7,
        ))
    };
    let all = Board::new(5, 1)
        .unwrap()
        .explore_with(PIPS, at(2, 1), rule)
        .unwrap();
    let count = |x| all.count_cheapest(|end, _| end.point().x == x);
    assert_eq!([1, 2].map(count), [Ok(1), Ok(1)]);
    assert_eq!(
        [3, 4, 5].map(count),
        [const { Err(CountError::Endless) }; 3]
    );
    let unique = |cost| all.unique_goals(cost, |end, _| Some(end.point().x));
    assert_eq!([0, 1, 2].map(unique), [vec![2], vec![1], vec![]]);

    let free = Board::new(2, 1)
        .unwrap()
        .explore(Die::from_sides([0; 6]), at(1, 1))
        .unwrap();
    assert_eq!(
        free.count_cheapest(|end, _| end.point().x == 1),
        Err(CountError::Endless)
    );
}
