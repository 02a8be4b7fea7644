//! What counts as a space, a line end or a prime, in every text that this crate reads.

/// Any Unicode space, the zero-width ones, and the byte-order mark.
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The mark of an inverse move, as people type it and as editors change it.
pub(crate) fn is_prime(character: char) -> bool {
    matches!(character, '\'' | 'i' | '’' | '‘' | '′' | '´' | 'ʼ' | '`')
}
