//! What counts as a space, a line end, a quote or a prime, in every text that this crate reads.

/// Any Unicode space, the zero-width ones, the marks of writing direction, and the byte-order mark.
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A double quote, as any language writes it. Single ones may be primes.
pub(crate) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '«' | '»')
}

/// What parts the items of a list, or frames it.
pub(crate) fn is_list_mark(character: char) -> bool {
    is_space(character) || is_quote(character) || ",;|()[]{}，、".contains(character)
}

/// An accent that is written as a character of its own, after its letter.
pub(crate) fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}' | '\u{3099}' | '\u{309a}')
}

/// The mark of an inverse move, as people type it and as editors change it.
pub(crate) fn is_prime(character: char) -> bool {
    matches!(character, '\'' | 'i' | '’' | '‘' | '′' | '´' | 'ʼ' | '`')
}
