use core::cmp::Ordering;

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

    /// Whether one straight line holds both segments.
    #[inline]
    pub fn is_collinear_with(self, other: Self) -> bool {
        self.sides(other) == [0, 0] && other.sides(self) == [0, 0]
    }

    /// Whether they share exactly one point, which is an end of neither.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        let straddles = |[from, to]: [i8; 2]| from * to < 0;
        straddles(self.sides(other)) && straddles(other.sides(self))
    }

    /// Whether they share any point: they cross, touch or overlap.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        let reaches = |[from, to]: [i8; 2]| from * to <= 0;
        let overlap = |along: fn(Point) -> i64| {
            let [a, b, c, d] = [self.from, self.to, other.from, other.to].map(along);
            a.min(b) <= c.max(d) && c.min(d) <= a.max(b)
        };
        overlap(|point| point.x)
            && overlap(|point| point.y)
            && reaches(self.sides(other))
            && reaches(other.sides(self))
    }

    /// Where each end of `other` lies: 1 to the left of this line, -1 to the right, 0 on it.
    #[inline]
    fn sides(self, other: Self) -> [i8; 2] {
        let offset = |point: Point| {
            (
                i128::from(point.x) - i128::from(self.from.x),
                i128::from(point.y) - i128::from(self.from.y),
            )
        };
        let (dx, dy) = offset(self.to);
        [offset(other.from), offset(other.to)].map(|(x, y)| compare_products(dx, y, dy, x) as i8)
    }
}

/// Compares `a * b` with `c * d`. Each factor has 64 bits and a sign, so `i128` is one bit short.
#[inline]
fn compare_products(a: i128, b: i128, c: i128, d: i128) -> Ordering {
    let sign = |a: i128, b: i128| a.signum() as i8 * b.signum() as i8;
    let size = |a: i128, b: i128| a.unsigned_abs() * b.unsigned_abs();
    match (sign(a, b), sign(c, d)) {
        (1, 1) => size(a, b).cmp(&size(c, d)),
        (-1, -1) => size(c, d).cmp(&size(a, b)),
        (left, right) => left.cmp(&right),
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
