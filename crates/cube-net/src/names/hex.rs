//! Colours in hexadecimal.

/// Red, green and blue from six digits, or from three that each stand for two.
pub(crate) fn rgb_of_hex(digits: &str) -> Option<[u8; 3]> {
    let digit = |byte| char::from(byte).to_digit(16).map(|digit| digit as u8);
    let pair = |high, low| Some(digit(high)? << 4 | digit(low)?);
    match *digits.as_bytes() {
        [r, g, b] => Some([pair(r, r)?, pair(g, g)?, pair(b, b)?]),
        [r, rr, g, gg, b, bb] => Some([pair(r, rr)?, pair(g, gg)?, pair(b, bb)?]),
        _ => None,
    }
}
