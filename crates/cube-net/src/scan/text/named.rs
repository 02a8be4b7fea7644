//! A scan from a name for each sticker's colour.

use alloc::string::String;
use alloc::vec::Vec;

use grid_geom::Side;

use super::error::ParseScanErrorKind;
use super::form::SIZES;
use super::words::Word;
use crate::appearance::Color;
use crate::cubes::cube_n::CubeN;
use crate::scan::error::ScanError;
use crate::scan::order::FaceOrder;
use crate::scan::size_of_scan;
use crate::scan::value::{Colors, Scan};
use crate::sorting::sorted_indices;

pub(super) fn read(names: &[Word<'_>], order: FaceOrder) -> Result<Scan, ParseScanErrorKind> {
    size_of_scan(names.len(), SIZES)?;
    // `Blue` is `blue`, unless it takes `B` and `b` to make six colours.
    let mut spellings: Vec<&str> = Vec::new();
    for name in names {
        if spellings.len() <= 6 && !spellings.contains(&&*name.text) {
            spellings.push(&name.text);
        }
    }
    let color_of = |name: &Word<'_>| match spellings.len() {
        6 => name.text.clone().into_owned(),
        _ => name.text.to_lowercase(),
    };
    let colors: Vec<String> = names.iter().map(color_of).collect();
    let cube =
        CubeN::from_colors(&colors, order).map_err(|error| in_names(error, names, &colors))?;

    let mut first_of = [usize::MAX; 6];
    for (position, (home, _)) in order.positions(cube.size()).zip(cube.stickers()) {
        first_of[home.index()] = position.min(first_of[home.index()]);
    }
    if let Some(position) = first_of
        .into_iter()
        .find(|&at| names[at].text.len() > Color::MAX_NAME_BYTES)
    {
        return Err(ParseScanErrorKind::LongName { position });
    }
    Ok(Scan {
        cube,
        doubtful: Vec::new(),
        order,
        colors: Colors::Named(
            Side::ALL.map(|side| names[first_of[side.index()]].text.clone().into_owned()),
        ),
    })
}

/// Says a fault in the count of the colours with their own names.
fn in_names(error: ScanError, names: &[Word<'_>], colors: &[String]) -> ParseScanErrorKind {
    // For each colour, how often it comes and where it first does.
    let by_color = sorted_indices(colors.len(), &|a, b| colors[a].cmp(&colors[b]));
    let runs = by_color.chunk_by(|&a, &b| colors[a] == colors[b]);
    let tally: Vec<(usize, usize)> = runs.map(|run| (run.len(), run[0])).collect();
    let name = |position: usize| {
        names[position]
            .text
            .chars()
            .take(Color::MAX_NAME_BYTES)
            .collect()
    };
    match (&error, tally.iter().min(), tally.iter().max()) {
        (ScanError::NotSixColors { found: 7 }, Some(&(_, position)), _) => {
            ParseScanErrorKind::OddColor { position }
        }
        (ScanError::WrongCount { .. }, Some(&(short_count, short)), Some(&(over_count, over))) => {
            ParseScanErrorKind::WrongCount {
                over: name(over),
                over_count,
                short: name(short),
                short_count,
            }
        }
        _ => error.into(),
    }
}
