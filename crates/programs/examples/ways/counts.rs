//! Columns that say how many people chose each pattern.

/// What R, pandas, SQL, Stata, spreadsheets and people call such a column. pandas gives `0` to one
/// that has no name.
const COUNT_WORDS: &str = "n nn nb num number count counts cnt freq freqs frequency frequencies \
    size total totals times sum tally occurrence occurrences weight weights wt qty quantity amount \
    percent percentage pct prop proportion share people users participants respondents subjects \
    responses votes cases obs observations anzahl häufigkeit effectif fréquence frecuencia 0";

/// Words that may go with those, as in `pattern_count` or `times chosen`.
const FILLER_WORDS: &str = "of no pattern patterns value rows chosen used seen drawn x y";

/// Whether a column's name is a usual one for counts, such as `n`, `numUsers` or `Count of dots`.
/// `dot_count` and `screen size` are not.
pub(crate) fn is_usual_name(name: &str, pattern_column: &str) -> bool {
    let is_in = |list: &str, word: &String| list.split(' ').any(|listed| listed == word);
    let words = words(name);
    // A pivot table or a query names what it has counted.
    let is_pivot = words.first().is_some_and(|word| word == "count")
        && words.ends_with(&self::words(pattern_column));
    is_pivot
        || words.iter().any(|word| is_in(COUNT_WORDS, word))
            && (words.iter()).all(|word| is_in(COUNT_WORDS, word) || is_in(FILLER_WORDS, word))
}

/// In lower case, from any of `two words`, `two_words` and `twoWords`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut follows_lowercase) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((follows_lowercase && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        follows_lowercase = letter.is_lowercase();
    }
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether a cell is a number in any style, such as `1,200` or `5%`, where `3x3` is not.
pub(crate) fn is_numeric(cell: &str) -> bool {
    parse(cell).is_some() || cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// pandas writes `17.0` and R writes `1e+05`. But `1.000` and `1,000` may well be a thousand.
pub(crate) fn parse(cell: &str) -> Option<u64> {
    let cell = cell.trim().replace(',', ".");
    let decimals = cell.split_once('.').map_or("", |(_, decimals)| decimals);
    let may_be_thousands = decimals.len() == 3 && decimals.parse::<u16>().is_ok();
    let count: f64 = cell.parse().ok().filter(|_| !may_be_thousands)?;
    (count >= 0.0 && count.fract() == 0.0).then_some(count as u64)
}
