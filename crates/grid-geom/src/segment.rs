use crate::Point;

/// The straight line between two lattice points.
///
/// ```
/// use grid_geom::{Point, Segment};
///
/// let row = Segment::new(Point::new(3, 0), Point::new(0, 0));
/// assert_eq!(row.steps(), 3);
/// assert!(row.interior().eq([Point::new(2, 0), Point::new(1, 0)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
}

impl Segment {
    /// The segment between two points, which may be the same.
    #[inline]
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// How many columns and how many rows apart its ends are.
    #[inline]
    pub const fn extent(self) -> (u64, u64) {
        (
            self.from.x.abs_diff(self.to.x),
            self.from.y.abs_diff(self.to.y),
        )
    }

    /// Into how many equal pieces its lattice points cut it.
    #[inline]
    pub const fn steps(self) -> u64 {
        let (mut divisor, mut rest) = self.extent();
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        divisor
    }

    /// The lattice point `step` pieces from the start, or `None` past the end.
    pub const fn lattice_point(self, step: u64) -> Option<Point> {
        let steps = self.steps();
        if step > steps {
            return None;
        }
        if step == 0 {
            return Some(self.from);
        }
        let (width, height) = self.extent();
        Some(Point::new(
            towards(self.from.x, self.to.x, width / steps * step),
            towards(self.from.y, self.to.y, height / steps * step),
        ))
    }

    /// The lattice points strictly between its ends, from the start on.
    pub fn interior(self) -> impl DoubleEndedIterator<Item = Point> + Clone {
        (1..self.steps()).filter_map(move |step| self.lattice_point(step))
    }
}

/// Never wraps, since `distance` is no more than the way from `from` to `to`.
const fn towards(from: i64, to: i64, distance: u64) -> i64 {
    if from < to {
        from.wrapping_add_unsigned(distance)
    } else {
        from.wrapping_sub_unsigned(distance)
    }
}
