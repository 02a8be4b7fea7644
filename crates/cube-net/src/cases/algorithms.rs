//! One well-known algorithm for each case.

use crate::notation::Moves;

pub(super) fn parsed(algorithm: &str) -> Moves {
    algorithm.parse().expect("a test reads each algorithm here")
}

#[rustfmt::skip]
pub(super) const OLL: [&str; 57] = [
    "R U2 R2 F R F' U2 R' F R F'", // 1
    "F R U R' U' F' f R U R' U' f'", // 2
    "f R U R' U' f' U' F R U R' U' F'", // 3
    "f R U R' U' f' U F R U R' U' F'", // 4
    "r' U2 R U R' U r", // 5
    "r U2 R' U' R U' r'", // 6
    "r U R' U R U2 r'", // 7
    "l' U' L U' L' U2 l", // 8
    "R U R' U' R' F R2 U R' U' F'", // 9
    "R U R' U R' F R F' R U2 R'", // 10
    "r' R2 U R' U R U2 R' U M'", // 11
    "M' R' U' R U' R' U2 R U' M", // 12
    "F U R U' R2 F' R U R U' R'", // 13
    "R' F R U R' F' R F U' F'", // 14
    "r' U' r R' U' R U r' U r", // 15
    "r U r' R U R' U' r U' r'", // 16
    "R U R' U R' F R F' U2 R' F R F'", // 17
    "r U R' U R U2 r2 U' R U' R' U2 r", // 18
    "M U R U R' U' M' R' F R F'", // 19
    "r U R' U' M2 U R U' R' U' M'", // 20
    "R U R' U R U' R' U R U2 R'", // 21
    "R U2 R2 U' R2 U' R2 U2 R", // 22
    "R2 D R' U2 R D' R' U2 R'", // 23
    "r U R' U' r' F R F'", // 24
    "F' r U R' U' r' F R", // 25
    "R U2 R' U' R U' R'", // 26
    "R U R' U R U2 R'", // 27
    "r U R' U' M U R U' R'", // 28
    "R U R' U' R U' R' F' U' F R U R'", // 29
    "F R' F R2 U' R' U' R U R' F2", // 30
    "R' U' F U R U' R' F' R", // 31
    "S R U R' U' R' F R f'", // 32
    "R U R' U' R' F R F'", // 33
    "R U R2 U' R' F R U R U' F'", // 34
    "R U2 R2 F R F' R U2 R'", // 35
    "L' U' L U' L' U L U L F' L' F", // 36
    "F R' F' R U R U' R'", // 37
    "R U R' U R U' R' U' R' F R F'", // 38
    "L F' L' U' L U F U' L'", // 39
    "R' F R U R' U' F' U R", // 40
    "R U R' U R U2 R' F R U R' U' F'", // 41
    "R' U' R U' R' U2 R F R U R' U' F'", // 42
    "F' U' L' U L F", // 43
    "F U R U' R' F'", // 44
    "F R U R' U' F'", // 45
    "R' U' R' F R F' U R", // 46
    "F' L' U' L U L' U' L U F", // 47
    "F R U R' U' R U R' U' F'", // 48
    "r U' r2 U r2 U r2 U' r", // 49
    "r' U r2 U' r2 U' r2 U r'", // 50
    "F U R U' R' U R U' R' F'", // 51
    "R U R' U R U' B U' B' R'", // 52
    "r' U' R U' R' U R U' R' U2 r", // 53
    "r U R' U R U' R' U R U2 r'", // 54
    "R U2 R2 U' R U' R' U2 F R F'", // 55
    "r U r' U R U' R' U R U' R' r U' r'", // 56
    "R U R' U' M' U R U' r'", // 57
];

#[rustfmt::skip]
pub(super) const PLL: [&str; 21] = [
    "x R' U R' D2 R U' R' D2 R2 x'", // Aa
    "x R2 D2 R U R' D2 R U' R x'", // Ab
    "x' R U' R' D R U R' D' R U R' D R U' R' D' x", // E
    "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R", // F
    "R2 U R' U R' U' R U' R2 U' D R' U R D'", // Ga
    "R' U' R U D' R2 U R' U R U' R U' R2 D", // Gb
    "R2 U' R U' R U R' U R2 U D' R U' R' D", // Gc
    "R U R' U' D R2 U' R U' R' U R' U R2 D'", // Gd
    "M2 U M2 U2 M2 U M2", // H
    "R' U L' U2 R U' R' U2 R L", // Ja
    "R U R' F' R U R' U' R' F R2 U' R'", // Jb
    "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'", // Na
    "R' U R U' R' F' U' F R U R' F R' F' R U' R", // Nb
    "R U' R' U' R U R D R' U' R D' R' U2 R'", // Ra
    "R' U2 R U2 R' F R U R' U' R' F' R2", // Rb
    "R U R' U' R' F R2 U' R' U' R U R' F'", // T
    "M2 U M U2 M' U M2", // Ua
    "M2 U' M U2 M' U' M2", // Ub
    "R U' R U R' D R D' R U' D R2 U R2 D' R2", // V
    "F R U' R' U' R U R' F' R U R' U' R' F R F'", // Y
    "M' U M2 U M2 U M' U2 M2", // Z
];

/// For the slot at the front right.
#[rustfmt::skip]
pub(super) const F2L: [&str; 41] = [
    "U R U' R'", // 1
    "U' F' U F", // 2
    "F' U' F", // 3
    "R U R'", // 4
    "U' R U R' U2 R U' R'", // 5
    "U F' U' F U2 F' U F", // 6
    "U' R U2 R' U2 R U' R'", // 7
    "U F' U2 F U2 F' U F", // 8
    "U' R U' R' U F' U' F", // 9
    "U' R U R' U R U R'", // 10
    "U' R U2 R' U F' U' F", // 11
    "R U' R' U R U' R' U2 R U' R'", // 12
    "U F' U F U' F' U' F", // 13
    "U' R U' R' U R U R'", // 14
    "R U R' U2 R U' R' U R U' R'", // 15
    "R U' R' U2 F' U' F", // 16
    "R U2 R' U' R U R'", // 17
    "F' U2 F U F' U' F", // 18
    "U R U2 R' U R U' R'", // 19
    "U' F' U2 F U' F' U F", // 20
    "R U' R' U2 R U R'", // 21
    "F' L' U2 L F", // 22
    "U R U' R' U' R U' R' U R U' R'", // 23
    "F U R U' R' F' R U' R'", // 24
    "U' R' F R F' R U R'", // 25
    "U R U' R' F R' F' R", // 26
    "R U' R' U R U' R'", // 27
    "R U R' U' F R' F' R", // 28
    "R' F R F' U R U' R'", // 29
    "R U R' U' R U R'", // 30
    "U' R' F R F' R U' R'", // 31
    "U R U' R' U R U' R' U R U' R'", // 32
    "U' R U' R' U2 R U' R'", // 33
    "U R U R' U2 R U R'", // 34
    "U' R U R' U F' U' F", // 35
    "U F' U' F U' R U R'", // 36
    "R2 U2 F R2 F' U2 R' U R'", // 37
    "R U' R' U' R U R' U2 R U' R'", // 38
    "R U' R' U R U2 R' U R U' R'", // 39
    "F' L' U2 L F R U R'", // 40
    "R U' R' F' L' U2 L F", // 41
];

/// Each with its name, which starts with its corners' shape.
#[rustfmt::skip]
pub(super) const CMLL: [(&str, &str); 42] = [
    ("O Adjacent", "R U R' F' R U R' U' R' F R2 U' R'"),
    ("O Diagonal", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
    ("H Columns", "R U2 R' U' R U R' U' R U' R'"),
    ("H Rows", "F R U R' U' R U R' U' R U R' U' F'"),
    ("H Column", "R U2 R2 F R F' U2 R' F R F'"),
    ("H Row", "r U' r2 D' r U' r' D r2 U r'"),
    ("Pi Right Bar", "F R U R' U' R U R' U' F'"),
    ("Pi Back Slash", "F R' F' R U2 R U' R' U R U2 R'"),
    ("Pi X", "R' F R U F U' R U R' U' F'"),
    ("Pi Forward Slash", "R U2 R' U' R U R' U2 R' F R F'"),
    ("Pi Columns", "r U' r2 D' r U r' D r2 U r'"),
    ("Pi Left Bar", "R' U' R' F R F' R U' R' U2 R"),
    ("U Forward Slash", "R2 D R' U2 R D' R' U2 R'"),
    ("U Back Slash", "R2 D' R U2 R' D R U2 R"),
    ("U Front Row", "R' U' R U' R' U2 R2 U R' U R U2 R'"),
    ("U Rows", "F R2 D R' U R D' R2 U' F'"),
    ("U X", "r U' r' U r' D' r U' r' D r"),
    ("U Back Row", "F R U R' U' F'"),
    ("T Left Bar", "R U R' U' R' F R F'"),
    ("T Right Bar", "L' U' L U L F' L' F"),
    ("T Rows", "F R' F R2 U' R' U' R U R' F2"),
    ("T Front Row", "r' U r U2 R2 F R F' R"),
    ("T Back Row", "r' D' r U r' D r U' r U r'"),
    ("T Columns", "r2 D' r U r' D r2 U' r' U' r"),
    ("S Left Bar", "R U R' U R U2 R'"),
    ("S X", "L' U2 L U2 L F' L' F"),
    ("S Forward Slash", "F R' F' R U2 R U2 R'"),
    ("S Columns", "R U R' U' R' F R F' R U R' U R U2 R'"),
    ("S Right Bar", "R U R' U R' F R F' R U2 R'"),
    ("S Back Slash", "R U' L' U R' U' L"),
    ("AS Right Bar", "R U2 R' U' R U' R'"),
    ("AS Columns", "R2 D R' U R D' R' U R' U' R U' R'"),
    ("AS Back Slash", "F' L F L' U2 L' U2 L"),
    ("AS X", "R U2 R' U2 R' F R F'"),
    ("AS Forward Slash", "L' U R U' L U R'"),
    ("AS Left Bar", "R' U' R U' R' U R' F R F' U R"),
    ("L Mirror", "F R U' R' U' R U R' F'"),
    ("L Inverse", "F R' F' R U R U' R'"),
    ("L Pure", "R U2 R' U' R U R' U' R U R' U' R U' R'"),
    ("L Front Commutator", "R U2 R D R' U2 R D' R2"),
    ("L Diagonal", "R' U' R U R' F' R U R' U' R' F R2"),
    ("L Back Commutator", "R' U2 R' D' R U2 R' D R2"),
];

/// For the 2×2×2, each with its name.
pub(super) const ORTEGA_OLL: [(&str, &str); 7] = [
    ("Sune", "R U R' U R U2 R'"),
    ("Antisune", "R U2 R' U' R U' R'"),
    ("H", "R2 U2 R U2 R2"),
    ("Pi", "F R U R' U' R U R' U' F'"),
    ("T", "R U R' U' R' F R F'"),
    ("U", "F R U R' U' F'"),
    ("L", "F R' F' R U R U' R'"),
];

/// For the 2×2×2, each with its name. The layer that a name has first is on top.
pub(super) const PBL: [(&str, &str); 5] = [
    ("Adjacent", CMLL[0].1),
    ("Diagonal", CMLL[1].1),
    ("Adjacent/Adjacent", "R2 U' R2 U2 F2 U' R2"),
    ("Adjacent/Diagonal", "R U' R F2 R' U R'"),
    ("Diagonal/Diagonal", "R2 F2 R2"),
];
