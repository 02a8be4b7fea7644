//! The algorithms that beginners' guides teach, each with its name.
//!
//! Guides start the edge flip and the insertions with a turn of the top. Here that turn is part of
//! the one that sets the piece up, or the two would merge or cancel.

/// A name, and the moves.
pub(super) type Named = (&'static str, &'static str);

/// For the cross edge at the front.
pub(super) const CROSS: &[Named] = &[
    ("half turn", "F2"),
    ("edge flip", "R' F R"),
    ("quarter turn", "F"),
    ("quarter turn", "F'"),
];
pub(super) const CROSS_LIFTS: &[Named] = &[("half turn", "F2"), RIGHT_TRIGGER];

/// For the corner at the front right.
pub(super) const CORNER: &[Named] = &[
    RIGHT_TRIGGER,
    ("front trigger", "F' U' F"),
    ("double trigger", "R U2 R' U' R U R'"),
];
pub(super) const RIGHT_TRIGGER: Named = ("right trigger", "R U R'");

/// For the edge that belongs at the front right or left, and is on top at the other side.
pub(super) const MIDDLE: &[Named] = &[RIGHT_INSERTION, ("left insertion", "L' U L U F U' F'")];
pub(super) const RIGHT_INSERTION: Named = ("right insertion", "R U' R' U' F' U F");

pub(super) const TOP_CROSS: &[Named] = &[
    ("line algorithm", "F R U R' U' F'"),
    ("L-shape algorithm", "F U R U' R' F'"),
];
pub(super) const TOP_EDGES: &[Named] = &[("Sune", "R U R' U R U2 R'")];
pub(super) const CORNER_PLACES: &[Named] = &[("Niklas", "U R U' L' U R' U' L")];

/// Twice, it twists the corner at the front right. Six times, it does nothing.
pub(super) const CORNER_TWIST: Named = ("corner twist", "R' D' R D");
