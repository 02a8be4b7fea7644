//! From a gyroscope's quaternion to one of the cube's 24 holds.

use grid_geom::{Orientation, Side};

/// The cosine of 40°. Between that and 50° a reading is no hold, so that a cube which is tilted halfway
/// does not flicker between two.
const LEAST_COSINE: f32 = 0.766;

/// Where a cube's centres are, by its gyroscope. There is no answer while the cube is between two holds, with
/// its `U` or its `F` centre more than 40° from any side.
///
/// Both quaternions are `[w, x, y, z]`, of any length, and take the cube's axes to the room's: `x` through
/// its `R` centre, `y` through `U`, and `z` through `F`. Cubes differ in their axes, so you may have to swap
/// and negate parts. `upright` is a reading from when the person held the `U` centre on top and the `F` centre in
/// front, tilted as they solve. A gyroscope drifts, so take it anew for each solve, such as while they scramble.
///
/// ```
/// use cube_net::{Orientation, Side, smart};
///
/// let (upright, after_y) = ([1.0, 0.0, 0.0, 0.0], [0.72, 0.05, -0.69, 0.0]);
/// assert_eq!(smart::nearest_hold(upright, after_y), Orientation::new(Side::Up, Side::Right));
/// assert_eq!(smart::nearest_hold(upright, [0.92, 0.0, -0.38, 0.0]), None); // halfway there
/// ```
pub fn nearest_hold(upright: [f32; 4], now: [f32; 4]) -> Option<Orientation> {
    // The conjugate of `upright`, times `now`: the rotation since then, in the person's axes.
    let ([a, b, c, d], [e, f, g, h]) = (upright, now);
    let w = a * e + b * f + c * g + d * h;
    let x = a * f - b * e - c * h + d * g;
    let y = a * g + b * h - c * e - d * f;
    let z = a * h - b * g + c * f - d * e;

    // Two columns of its matrix, each as long as `scale`: where the `U` and the `F` centre point.
    let scale = w * w + x * x + y * y + z * z;
    let up = [
        2.0 * (x * y - w * z),
        scale - 2.0 * (x * x + z * z),
        2.0 * (y * z + w * x),
    ];
    let front = [
        2.0 * (x * z + w * y),
        2.0 * (y * z - w * x),
        scale - 2.0 * (x * x + y * y),
    ];
    let place = |direction: [f32; 3]| {
        let mut parts = direction
            .into_iter()
            .zip([Side::Right, Side::Up, Side::Front]);
        let (part, side) = parts.find(|(part, _)| part.abs() > LEAST_COSINE * scale)?;
        Some(if part > 0.0 { side } else { side.opposite() })
    };
    Orientation::new(place(up)?, place(front)?).map(Orientation::inverse)
}
