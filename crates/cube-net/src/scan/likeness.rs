//! What people would call a scan's six measured colours.
//!
//! Cameras distort colours so much that none can be named alone: green can come out azure, and orange pure
//! red. So the six are named together, each with a name of its own, and a cube is taken to have the usual
//! colours unless it clearly has others.

use super::assignment::{MOST, assign};
use super::palette::{PURE_WHITE, Point, is_washed_out, point, unlikeness};
use crate::arrays::{self, MapCopy};

/// Each name, what it costs to use it at all, and the ways in which cameras show that colour.
const LOOKS: [(&str, f32, &[u32]); 11] = [
    ("white", 0.0, &[0xffffff]),
    ("yellow", 0.0, &[0xffd91a, 0xe8f8a0]),
    ("red", 0.0, &[0xe0262f, 0x780808]),
    ("orange", 0.0, &[0xff8a14, 0xf03818]),
    ("green", 0.0, &[0x14b257, 0x107890, 0x407060]),
    ("blue", 0.0, &[0x1c6be8, 0x203858, 0x90b8f0]),
    ("black", 5.0, &[0x222222]),
    ("purple", 5.0, &[0x8a2be2, 0x800080]),
    ("pink", 5.0, &[0xff69b4, 0xffc0d0]),
    ("cyan", 8.0, &[0x33ddee]),
    ("grey", 8.0, &[0x808080]),
];
/// So many of them come first, and are the usual ones.
const USUAL: usize = 6;

/// Six different names, in English.
pub(crate) fn names_by_looks(seen: [[u8; 3]; 6]) -> [&'static str; 6] {
    let peak = |rgb: [u8; 3]| rgb.into_iter().max().unwrap_or(0);
    let brightest = seen.map_copy(peak).into_iter().max().unwrap_or(0);
    // Overexposure turns orange pink and green cyan, so then the looks are no reason for an unusual name.
    let washed_out = seen.into_iter().filter(|&rgb| is_washed_out(point(rgb)));
    let names = if washed_out.count() > 1 {
        USUAL
    } else {
        LOOKS.len()
    };

    // The light may be white, or have the tint of any bright colour, if that is a white sticker.
    let tints = seen
        .into_iter()
        .filter(|&rgb| peak(rgb) >= brightest - brightest / 5);
    let readings = tints.chain([[brightest; 3]]).map(|tint| {
        let gain = 255.0 * f32::from(peak(tint)) / f32::from(brightest.max(1));
        let untinted = |rgb: [u8; 3]| {
            point(arrays::from_fn(|channel| {
                (gain * f32::from(rgb[channel]) / f32::from(tint[channel].max(1))) as u8
            }))
        };
        let (cost, names) = best_names(seen.map_copy(untinted), names);
        let [a, b, _] = point(tint);
        (cost + unlikeness([a, b, 0.0], PURE_WHITE), names)
    });
    let best = readings.min_by(|(a, _), (b, _)| a.total_cmp(b));
    best.expect("white light is always tried").1
}

/// The cheapest six among the first `names` of [`LOOKS`], and their cost.
fn best_names(seen: [Point; 6], names: usize) -> (f32, [&'static str; 6]) {
    // The rows past the sixth cost nothing, and take the names that are left over.
    let mut costs = [[0.0; MOST]; MOST];
    for (column, &(_, price, looks)) in LOOKS[..names].iter().enumerate() {
        for (row, &seen) in costs.iter_mut().zip(&seen) {
            let unlike = |look: &u32| {
                let [_, rgb @ ..] = look.to_be_bytes();
                unlikeness(seen, point(rgb))
            };
            row[column] = price + looks.iter().map(unlike).fold(f32::INFINITY, f32::min);
        }
    }
    let columns = assign(&costs, names);
    (
        (0..6).map(|row| costs[row][columns[row]]).sum(),
        arrays::from_fn(|row| LOOKS[columns[row]].0),
    )
}
