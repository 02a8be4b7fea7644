//! A file of cubes, one a line, as people save it.

use cube_net::{LayerMove, Net, Scheme};

use crate::console::Failure;

/// The stickers of a 2×2×2. A line of fewer letters is moves.
const FEWEST_FACELETS: usize = 24;

/// An old Mac's, a word processor's, and Unicode's.
const OTHER_LINE_ENDS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

/// A line that is neither blank nor only a comment.
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
    /// The part of `text` that is the cube, and where that starts.
    cube: &'a str,
    offset: usize,
    has_list_number: bool,
    is_in_numbered_list: bool,
    is_scan: bool,
}

/// A line's cube. What stood before it is blanked, so that a span in it is one in the line.
pub(crate) enum Entry {
    Moves(String),
    State(String),
}

pub(crate) fn read(text: &str, is_scan: bool, scheme: Scheme) -> Result<Vec<Line<'_>>, Failure> {
    let texts = text.lines().flat_map(|line| line.split(OTHER_LINE_ENDS));
    let mut lines: Vec<Line<'_>> = (1..)
        .zip(texts)
        .filter_map(|(number, text)| Line::new(number, text, is_scan))
        .collect();
    if lines.is_empty() {
        return Err(Failure::new("the file of --cubes has no cubes"));
    }
    // Some rows of a net, such as `R R B`, would pass for moves.
    if let Some(first) = (0..lines.len()).find(|&first| starts_with_net(&lines[first..], scheme)) {
        let cause = "a net starts here, but --cubes takes one cube a line. \
                     Make a list with --no-net, or read one net with --from-file";
        return Err(Failure::new(cause).on_line(lines[first].number));
    }
    let is_numbered = lines.iter().any(|line| line.has_list_number);
    for line in &mut lines {
        line.is_in_numbered_list = is_numbered;
    }
    Ok(lines)
}

fn starts_with_net(lines: &[Line<'_>], scheme: Scheme) -> bool {
    let letters = |line: &Line<'_>| line.cube.bytes().filter(u8::is_ascii_alphabetic).count();
    let size = letters(&lines[0]);
    let Some(rows) = lines.get(..3 * size).filter(|_| size > 1) else {
        return false;
    };
    let net = || Vec::from_iter(rows.iter().map(|row| row.cube)).join("\n");
    letters(&rows[size]) == 4 * size && Net::parse_with(&net(), scheme).is_ok()
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str, is_scan: bool) -> Option<Self> {
        let up_to_end = without_comment(text, is_scan).trim_end_matches(is_padding);
        let content = up_to_end.trim_start_matches(is_padding);
        if content.is_empty() || is_block_comment(content) {
            return None;
        }
        let after_number = without_list_number(content, is_scan);
        let cell = after_number
            .unwrap_or(content)
            .trim_start_matches(is_padding);
        // A spreadsheet quotes a cell that holds a comma.
        let quoted = cell
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let quoted = quoted.filter(|inside| !inside.contains('"'));
        Some(Self {
            number,
            text,
            cube: quoted.unwrap_or(cell),
            offset: up_to_end.len() - cell.len() + usize::from(quoted.is_some()),
            has_list_number: after_number.is_some(),
            is_in_numbered_list: false,
            is_scan,
        })
    }

    pub(crate) fn entry(&self) -> Result<Entry, Failure> {
        if self.is_in_numbered_list && !self.has_list_number {
            return Err(Failure::new(
                "this line has no list number, though others have: \
                 if it goes on from the line above, join the two",
            ));
        }
        if self.cube.trim().is_empty() {
            return Err(Failure::new("this line has no cube"));
        }
        // A second column, such as a solution, would be read as more of the scramble.
        if !self.is_scan && self.cube.contains('\t') && self.cube.contains(' ') {
            return Err(Failure::new(
                "this line has several columns: keep only the cube's, or put spaces for its tabs",
            ));
        }
        let text = " ".repeat(self.offset) + self.cube;
        Ok(match self.is_scan || is_facelets(self.cube)? {
            true => Entry::State(text),
            false => Entry::Moves(text),
        })
    }
}

/// Facelets spell moves too, so a line goes by its shape. That way a facelet string with a slip in it
/// gets an error, and is not taken for a scramble.
fn is_facelets(cube: &str) -> Result<bool, Failure> {
    let words = || cube.split_whitespace();
    let letters = || words().flat_map(str::chars);
    if letters().count() < FEWEST_FACELETS || !letters().all(char::is_alphabetic) {
        return Ok(false);
    }
    if words().all(|word| word.len() == 1) {
        return Err(Failure::new(
            "this could be moves or facelets: write moves in brackets, or facelets without spaces",
        ));
    }
    Ok(!words().all(|word| word.parse::<LayerMove>().is_ok()))
}

/// Spaces, the byte-order mark of a file that was appended, and a spreadsheet's empty cells.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | ',' | ';')
}

/// A comment starts at `//` or at `#`, unless that is in a list number, `#1`, or a colour, `#ff0`.
fn without_comment(line: &str, is_scan: bool) -> &str {
    let radix = if is_scan { 16 } else { 10 };
    let mut closed_by = 0;
    for (at, mark) in line.match_indices(['/', '#']) {
        let rest = &line[at + 1..];
        match mark {
            _ if at < closed_by => {}
            // What `/* */` holds is left to the reader of moves.
            "/" if rest.starts_with('*') => {
                closed_by = rest.find("*/").map_or(usize::MAX, |end| at + end + 3)
            }
            "/" if rest.starts_with('/') => return &line[..at],
            "#" if !rest.starts_with(|next: char| next.is_digit(radix)) => return &line[..at],
            _ => {}
        }
    }
    line
}

fn is_block_comment(text: &str) -> bool {
    let after = text
        .strip_prefix("/*")
        .and_then(|rest| rest.split_once("*/"));
    after.is_some_and(|(_, after)| after.is_empty())
}

/// What follows `1.`, `1)`, `1:`, `#1` or a column of numbers. A scan's own numbers may look like
/// all but `1. ` and `1) `.
fn without_list_number(text: &str, is_scan: bool) -> Option<&str> {
    let number = text.strip_prefix('#').filter(|_| !is_scan).unwrap_or(text);
    let rest = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if rest.len() == number.len() {
        return None;
    }
    if is_scan {
        let after = rest.strip_prefix(['.', ')']);
        return after.filter(|after| after.starts_with(char::is_whitespace));
    }
    match rest.strip_prefix(['.', ')', ':']) {
        // `12.34` is a time.
        Some(after) => {
            Some(after).filter(|_| !after.starts_with(|next: char| next.is_ascii_digit()))
        }
        None => Some(rest).filter(|_| rest.starts_with(is_padding)),
    }
}
