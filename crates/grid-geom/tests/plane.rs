//! The laws of points, segments and symmetries.

use std::collections::HashSet;

use grid_geom::{Direction, Point, Segment, Symmetry, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_interior_is_every_point_on_the_line([x0, y0, x1, y1] in prop::array::uniform4(-9i64..9)) {
        let segment = Segment::new(Point::new(x0, y0), Point::new(x1, y1));
        let expected: HashSet<Point> = (x0.min(x1)..=x0.max(x1))
            .flat_map(|x| (y0.min(y1)..=y0.max(y1)).map(move |y| Point::new(x, y)))
            .filter(|p| (p.x - x0) * (y1 - y0) == (p.y - y0) * (x1 - x0))
            .filter(|&p| p != segment.from && p != segment.to)
            .collect();
        prop_assert_eq!(segment.interior().collect::<HashSet<_>>(), expected);
    }
}

#[test]
fn nothing_wraps_at_the_ends_of_i64() {
    let (least, most) = (
        Point::new(i64::MIN, i64::MIN),
        Point::new(i64::MAX, i64::MAX),
    );
    assert_eq!(most.step(Direction::East), None);
    assert_eq!(least.step(Direction::South), None);
    assert_eq!(
        Segment::new(least, most).lattice_point(u64::MAX),
        Some(most)
    );
    assert_eq!(Segment::new(most, most).lattice_point(1), None);
    assert_eq!(Symmetry::HalfTurn.apply(least, 3, 3), None);
}

#[test]
fn the_symmetries_of_a_square_differ_and_its_rotations_turn_clockwise() {
    let images = Symmetry::ALL.map(|symmetry| symmetry.apply(Point::new(1, 0), 4, 4).unwrap());
    assert_eq!(HashSet::from(images).len(), 8);

    let center = Point::new(1, 1);
    for turn in Turn::ALL {
        let north = center.step(Direction::North).unwrap();
        let expected = center.step(Direction::North.turned(turn));
        assert_eq!(Symmetry::rotation(turn).apply(north, 3, 3), expected);
    }
    assert_eq!(Symmetry::Transpose.apply(center, 3, 4), None);
}
