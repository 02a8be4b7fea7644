//! Looks up 32 bytes at once in a small table.

use super::bytes::{Bytes, PIECE, TWIST};
use super::kernel::Kernel;

/// Three rows, for the three twists. Each half of a row serves that half of an index.
pub(crate) type Rows = [Bytes; 3];

/// An index that finds 0.
pub(crate) const NOTHING: u8 = 3 * TWIST;

/// For each byte of `index`, the entry in the row of its twist and the column of its piece.
#[inline(always)]
pub(crate) fn look_up<K: Kernel>(kernel: K, rows: &Rows, index: Bytes) -> Bytes {
    let mut columns = index;
    for column in &mut columns {
        *column &= PIECE;
    }
    let mut found = [0; 32];
    for (twist, &row) in (0..).zip(rows) {
        // With no twists to add, a product is a plain shuffle.
        let entries = kernel.loose_product(row, columns);
        for at in 0..32 {
            let is_wanted = index[at] & !PIECE == twist * TWIST;
            found[at] |= if is_wanted { entries[at] } else { 0 };
        }
    }
    found
}
