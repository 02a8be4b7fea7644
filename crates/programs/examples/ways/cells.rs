//! Cells that a spreadsheet will read as text, and not run.

use std::borrow::Cow;

/// Spreadsheets in East Asian locales take the full-width forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Where a spreadsheet may start a new cell in the middle of ours: one that expects another
/// delimiter does not see our quotes.
const CELL_BREAKS: [char; 3] = [';', '\t', '\n'];

/// A cell that neither a spreadsheet nor a terminal will run. What would be a formula gets an
/// apostrophe before it, and a control character other than a tab or a line break becomes U+FFFD.
pub(crate) fn inert(cell: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| letter.is_control() && !matches!(letter, '\t' | '\n');
    if !cell.contains(is_unsafe) && (is_number_or_dash(cell) || !cell.contains(FORMULA_SIGNS)) {
        return cell.into();
    }
    let mut safe = String::new();
    for part in cell
        .replace(is_unsafe, "\u{fffd}")
        .split_inclusive(CELL_BREAKS)
    {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        if start.starts_with(FORMULA_SIGNS) {
            safe.push('\'');
        }
        safe.push_str(part);
    }
    safe.into()
}

/// Such as `-2,5`, `-5%`, `+1e3`, `-1,200.50`, or a lone `-`.
fn is_number_or_dash(cell: &str) -> bool {
    let cell = cell.trim_matches(' ');
    let plain = cell.trim_end_matches(['%', ' ']).replace([',', '.'], "");
    cell.chars().all(|letter| letter == '-') || plain.parse().is_ok_and(f64::is_finite)
}
