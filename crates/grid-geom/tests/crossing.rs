//! How two segments lie to each other.

use grid_geom::{Point, Segment};

fn segment(from: (i64, i64), to: (i64, i64)) -> Segment {
    Segment::new(Point::from(from), Point::from(to))
}

#[test]
fn segments_cross_touch_overlap_or_miss() {
    let diagonal = segment((0, 0), (2, 2));
    for (other, crosses, meets, collinear) in [
        (segment((0, 2), (2, 0)), true, true, false),
        (segment((1, 1), (2, 0)), false, true, false),
        (segment((2, 2), (2, 0)), false, true, false),
        (segment((1, 1), (3, 3)), false, true, true),
        (segment((3, 3), (4, 4)), false, false, true),
        (segment((1, 0), (3, 2)), false, false, false),
        (segment((1, 1), (1, 1)), false, true, true),
        (segment((1, 0), (1, 0)), false, false, false),
    ] {
        for (a, b) in [(diagonal, other), (other, diagonal)] {
            let found = (a.crosses(b), a.meets(b), a.is_collinear_with(b));
            assert_eq!(found, (crosses, meets, collinear), "{a:?} and {b:?}");
        }
    }
}

#[test]
fn the_ends_of_i64_are_exact() {
    let (min, max) = (i64::MIN, i64::MAX);
    let diagonal = segment((min, min), (max, max));
    assert!(diagonal.crosses(segment((min, max), (max, min))));
    assert!(!diagonal.meets(segment((min + 1, min), (max, max - 1))));
}
