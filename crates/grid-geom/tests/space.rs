//! The laws of sides and orientations, in full.

use grid_geom::{Axis, Direction, Orientation, Side, Turn};

fn normal(side: Side) -> [i32; 3] {
    let sign = if side == side.axis().side() { 1 } else { -1 };
    Axis::ALL.map(|axis| if axis == side.axis() { sign } else { 0 })
}

fn cross(a: [i32; 3], b: [i32; 3]) -> [i32; 3] {
    [0, 1, 2].map(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

#[test]
fn a_clockwise_turn_is_the_cross_product() {
    for about in Side::ALL {
        for side in Side::ALL {
            let turned = side.turned(about, Turn::Clockwise);
            if side.axis() == about.axis() {
                assert_eq!(turned, side);
            } else {
                assert_eq!(normal(turned), cross(normal(side), normal(about)));
            }
            assert_eq!(
                Orientation::rotation(about, Turn::Clockwise).place_of(side),
                turned
            );
        }
    }
}

#[test]
fn orientations_compose_as_maps_of_sides() {
    for first in Orientation::ALL {
        let (up, front) = (first.side_at(Side::Up), first.side_at(Side::Front));
        assert_eq!(Orientation::new(up, front), Some(first));
        assert_eq!(Orientation::new(up, up.opposite()), None);
        assert_eq!(first.then(first.inverse()), Orientation::IDENTITY);
        for next in Orientation::ALL {
            for side in Side::ALL {
                assert_eq!(
                    first.then(next).place_of(side),
                    next.place_of(first.place_of(side))
                );
            }
        }
    }
    assert_eq!(
        Side::ALL.map(|side| Orientation::IDENTITY.side_at(side)),
        Side::ALL
    );
}

#[test]
fn a_roll_tips_the_top_forward_flips_parity_and_has_order_four() {
    assert!(Orientation::IDENTITY.is_even());
    for start in Orientation::ALL {
        for direction in Direction::ALL {
            let rolled = start.rolled(direction);
            assert_eq!(
                rolled.side_at(Side::facing(direction)),
                start.side_at(Side::Up)
            );
            assert_ne!(rolled.is_even(), start.is_even());
            assert_eq!(rolled.rolled(direction.opposite()), start);
            assert_eq!((0..4).fold(start, |now, _| now.rolled(direction)), start);
        }
    }
}

#[test]
fn four_of_any_turn_are_no_turn() {
    for turn in Turn::ALL {
        assert_eq!(turn.then(turn).then(turn).then(turn), Turn::Zero);
        assert_eq!(turn.then(turn.inverse()), Turn::Zero);
    }
    assert_eq!(Turn::from_quarters(i64::MIN), Turn::Zero);
}
