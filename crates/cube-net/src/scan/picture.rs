//! The picture of a scan.

use super::value::Scan;
use crate::picture::Picture;

/// With the feature `picture`.
impl Scan {
    /// Starts a picture of its cube in the colours that were seen, with the doubtful stickers grey.
    pub fn picture(&self) -> Picture<'static> {
        self.masked_cube().picture().with_scheme(self.scheme())
    }
}
