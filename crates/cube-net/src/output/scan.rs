//! Scans.

use serde::{Serialize, Serializer};

use super::colors::Colors;
use crate::scan::Scan;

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
