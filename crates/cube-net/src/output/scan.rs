//! Scans, and the flaws of paintings.

use serde::{Serialize, Serializer};

use super::colors::Colors;
use crate::scan::{Flaw, FlawKind, Scan};

/// These fields are output only: nothing reads them back, and a release may add some. To store a
/// scan, store its [`cube`](Scan::cube) and its [`scheme`](Scan::scheme).
///
/// | Field | Holds |
/// | --- | --- |
/// | `size` | The cube's size |
/// | `cube` | Its facelet string |
/// | `masked_cube` | The same, with the doubtful stickers in lower case |
/// | `doubtful` | The [positions](Scan::doubtful) of those stickers, in the order of the scan |
/// | `scheme` | Its [scheme](Scan::scheme), as text |
/// | `colors` | That scheme by side: `{"up": {"name": "white", "letter": "W", "hex": "#ffffff"}, …}` |
impl Serialize for Scan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let scheme = self.scheme();
        serialize_fields!(serializer, "Scan" {
            size: self.cube().size(),
            cube: self.cube(),
            masked_cube: self.masked_cube(),
            doubtful: self.doubtful(),
            scheme: scheme,
            colors: Colors(scheme),
        })
    }
}

/// These fields are output only: `message`, `kind` in snake case, and [`positions`](Flaw::positions).
impl Serialize for Flaw {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self.kind() {
            FlawKind::Unfinished => "unfinished",
            FlawKind::WrongCount => "wrong_count",
            FlawKind::TurnedFace => "turned_face",
            FlawKind::WrongPieces => "wrong_pieces",
            FlawKind::TwistedCorner => "twisted_corner",
            FlawKind::FlippedEdge => "flipped_edge",
            FlawKind::SwappedPieces => "swapped_pieces",
        };
        serialize_fields!(serializer, "Flaw" {
            message: format_args!("{self}"),
            kind: kind,
            positions: self.positions(),
        })
    }
}
