//! The algorithms that beginners' guides teach, each with its name.
//!
//! Guides start the edge flip and the insertions with a turn of the top. Here it is left to the
//! step's AUF, since two turns of the top in a row would merge or cancel.

/// An algorithm's name, and its moves.
pub(super) type NamedAlg = (&'static str, &'static str);

/// For the cross edge at the front.
pub(super) const CROSS: &[NamedAlg] = &[
    ("half turn", "F2"),
    ("edge flip", "R' F R"),
    ("quarter turn", "F"),
    ("quarter turn", "F'"),
];
/// These bring a cross edge out of a wrong place to the top.
pub(super) const CROSS_LIFTS: &[NamedAlg] = &[("half turn", "F2"), RIGHT_TRIGGER];

/// For the corner at the front right.
pub(super) const CORNER: &[NamedAlg] = &[
    RIGHT_TRIGGER,
    ("front trigger", "F' U' F"),
    ("double trigger", "R U2 R' U' R U R'"),
];
pub(super) const RIGHT_TRIGGER: NamedAlg = ("right trigger", "R U R'");

/// For an edge that belongs at the front right or left, once an AUF has turned it away from there.
pub(super) const MIDDLE: &[NamedAlg] = &[RIGHT_INSERTION, ("left insertion", "L' U L U F U' F'")];
pub(super) const RIGHT_INSERTION: NamedAlg = ("right insertion", "R U' R' U' F' U F");

pub(super) const TOP_CROSS: &[NamedAlg] = &[
    ("line algorithm", "F R U R' U' F'"),
    ("L-shape algorithm", "F U R U' R' F'"),
];
pub(super) const SUNE: &[NamedAlg] = &[("Sune", "R U R' U R U2 R'")];
pub(super) const CORNER_PLACES: &[NamedAlg] = &[("Niklas", "U R U' L' U R' U' L")];
/// For the 2×2×2. It swaps the two top corners at the front, and turns the top.
pub(super) const CORNER_SWAP: &[NamedAlg] = &[("corner swap", "R' F R' B2 R F' R' B2 R2")];

/// Twice, it twists the corner at the front right. Six times, it does nothing.
pub(super) const CORNER_TWIST: NamedAlg = ("corner twist", "R' D' R D");
