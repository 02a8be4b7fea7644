//! The state of a cube: how to make one, turn it, compare it and read it from a camera.
//!
//! [`Cube`] is the 3×3×3 as pieces, in 32 bytes, and forms a group. [`CubeN`] is any size as
//! stickers. A value of either is always a state that a real cube can reach.
//!
//! | From | To a [`Cube`] | To a [`CubeN`] |
//! | --- | --- | --- |
//! | Moves | [`Cube::apply`], `Cube::try_from(&alg)` | [`CubeN::turn`] |
//! | A solver's facelet string | [`Cube::from_facelets`], or `parse` | [`CubeN::from_facelets`] |
//! | A scan as text: letters, words, hex, triples or JSON | `Cube::try_from(scan.cube())` | [`Scan::parse`], then [`Scan::cube`] |
//! | A scanner's own values for colours, of any type | [`Cube::from_colors`] | [`CubeN::from_colors`] |
//! | A camera's red, green and blue | `Cube::try_from(scan.cube())` | [`Scan::from_rgb`], then [`Scan::cube`] |
//! | A person, who paints its stickers or pastes any of these | `Cube::try_from(&big)` | [`Painting::check`] |
//! | A [`Net`](crate::Net) | `Cube::try_from(&net)` | `CubeN::try_from(&net)` |
//! | Pieces | [`Cube::from_pieces`] | |
//! | Cycles of pieces, as text or in code | `Cube::try_from(&big)` | [`CubeN::from_cycles`] |
//! | Chance, with the feature `rand` | `Cube::random` | `CubeN::random` |
//! | The other type | `Cube::try_from(&big)` | `CubeN::from(cube)` |
//!
//! [`Scan`], [`Painting`], `from_colors` and their errors need the feature `scan`, which is on by default.
//!
//! A [`CubeN`] can be read as pieces too. A [`Facelet`] names a sticker's place, an [`Orbit`] is the
//! places among which some pieces move, and an [`Arrangement`] is what a cube has in them.
//!
//! # Recipes
//!
//! Read a scan, and tell the user what to look at again:
//!
//! ```
//! use cube_net::{Cube, FaceOrder, ScanError};
//!
//! fn read(scan: &str) -> Result<Cube, String> {
//!     let (colors, order) = (Vec::from_iter(scan.chars()), FaceOrder::Ulfrbd);
//!     let center = |face| colors[order.position(face, 1, 1).unwrap()];
//!     Cube::from_colors(&colors, order).map_err(|error| match error {
//!         ScanError::WrongCount { over, short, .. } => {
//!             format!("was a sticker of {} seen as {}?", center(short), center(over))
//!         }
//!         other => other.to_string(),
//!     })
//! }
//!
//! let scan = "wwwwwwwwwgggoooooorrrggggggbbbrrrrrrooobbbbbbyyyyyyyyy";
//! assert_eq!(read(scan)?.cycles().to_string(), "(UF UL UB UR) (URF UFL ULB UBR)");
//! assert_eq!(read(&scan.replacen('o', "r", 1)).unwrap_err(), "was a sticker of o seen as r?");
//! # Ok::<(), String>(())
//! ```
//!
//! Mend a scan in which one orange sticker was seen as red, by trying each:
//!
//! ```
//! use cube_net::{Cube, FaceOrder, Move};
//!
//! let scan = *b"wwwwwwwwwgggrooooorrrggggggbbbrrrrrrooobbbbbbyyyyyyyyy";
//! let mended = (0..54).filter(|&at| scan[at] == b'r').filter_map(|at| {
//!     let mut changed = scan;
//!     changed[at] = b'o';
//!     Cube::from_colors(&changed, FaceOrder::Ulfrbd).ok()
//! });
//! assert!(mended.eq([Move::U.into()]));
//! ```
//!
//! See what an algorithm does to a big cube, and tell a 4×4×4's "flipped edge" by its wings' parity:
//!
//! ```
//! use cube_net::{CubeN, state::OrbitKind};
//!
//! let mut cube = CubeN::solved(4)?;
//! cube.turn(&"2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2".parse()?)?;
//! assert_eq!(cube.cycles().to_string(), "(UFr FUl)");
//! assert_eq!(cube, CubeN::from_cycles(4, &"(UFr FUl)".parse()?)?);
//!
//! let odd = cube.arrangements().filter(|pieces| pieces.is_odd() == Some(true));
//! assert!(odd.map(|pieces| pieces.orbit().kind()).eq([OrbitKind::Wings]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Search one move at a time, here for every state that half turns of two faces reach:
//!
//! ```
//! use std::collections::HashSet;
//! use cube_net::{Cube, Move};
//!
//! let mut seen = HashSet::from([Cube::SOLVED]);
//! let mut to_visit = vec![Cube::SOLVED];
//! while let Some(cube) = to_visit.pop() {
//!     let children = [Move::R, Move::U].map(|next| cube.turned(&[next.half_turn()]));
//!     to_visit.extend(children.into_iter().filter(|&child| seen.insert(child)));
//! }
//! assert_eq!(seen.len(), 12);
//! ```
//!
//! Find the move that a smart cube made between two of its reports:
//!
//! ```
//! use cube_net::{Cube, Move};
//!
//! let before = Cube::apply(&[Move::R, Move::U]);
//! let after: Cube = before.turned(&[Move::F]).to_string().parse()?;
//! let change = before.change_to(after);
//! assert_eq!(Move::ALL.into_iter().find(|&made| Cube::from(made) == change), Some(Move::F));
//! # Ok::<(), cube_net::ParseFaceletsError>(())
//! ```

pub use crate::cubes::{
    Arrangement, Cube, CubeN, Cycle, CycleError, Cycles, InvalidCubeError, Occupant, Orbit,
    OrbitKind, ParseCyclesError, ParseCyclesErrorKind, ParseFaceletsError, ParseFaceletsErrorKind,
    SizeError,
};
pub use crate::names::{Facelet, ParseFaceletNameError, ParseFaceletNameErrorKind};
#[cfg(feature = "scan")]
pub use crate::scan::{
    FaceOrder, Flaw, FlawKind, Painting, ParsePaintingError, ParsePaintingErrorKind,
    ParseSamplesError, ParseSamplesErrorKind, ParseScanError, ParseScanErrorKind, Scan, ScanError,
    TextForm,
};
