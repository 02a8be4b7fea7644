//! A colour for each kind of cell in a picture.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

type Color = [u8; 3];

/// For numbers, which are values and not kinds.
pub(super) const PAPER: Color = [0xe4, 0xe8, 0xee];
const ICE: Color = [0xc4, 0xe8, 0xfa];
/// The first choices, by the alphabet, so that a symbol mostly has the same tint in every picture.
const USUAL: [Color; 10] = [
    [0xff, 0xe0, 0x82],
    [0xf8, 0xb4, 0xc8],
    [0xcd, 0xbc, 0xf5],
    [0xdd, 0xbf, 0xa3],
    [0x9f, 0xe2, 0xd9],
    [0xff, 0xb0, 0x9e],
    [0xff, 0xcf, 0x9a],
    [0xdc, 0xe8, 0x8f],
    [0xb4, 0xe4, 0xb4],
    [0xb5, 0xc7, 0xf7],
];
/// The red, green and blue of all other tints. Dark ink is legible on any mix of them.
const LEVELS: [u8; 6] = [0x87, 0x9f, 0xb7, 0xcf, 0xe7, 0xff];
/// Far more than the eye can tell apart.
const MAX_KINDS: usize = 64;

/// The first contents met that are neither numbers nor floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Kinds(BTreeSet<String>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tints(BTreeMap<String, Color>);

impl Kinds {
    pub(super) const NONE: Self = Self(BTreeSet::new());

    pub(super) fn add(&mut self, content: &str) {
        let is_number = || {
            content
                .trim_start_matches('-')
                .starts_with(|first: char| first.is_ascii_digit())
        };
        let is_kind = !matches!(content, "" | "." | " " | "#") && !is_number();
        if is_kind && self.0.len() < MAX_KINDS && !self.0.contains(content) {
            self.0.insert(content.into());
        }
    }

    /// Each kind gets its usual tint if that is free, and otherwise the one least like those in use. A letter
    /// shares with its capital, so that a key `a` matches its door `A`.
    pub(super) fn tints(&self) -> Tints {
        let mut chosen = BTreeMap::<String, Color>::new();
        let mut used = Vec::from([PAPER]);
        let kinds = || self.0.iter().map(|kind| kind.to_lowercase());
        for kind in kinds() {
            if let Some(tint) = usual(&kind).filter(|tint| !used.contains(tint)) {
                used.push(tint);
                chosen.insert(kind, tint);
            }
        }
        for kind in kinds() {
            chosen.entry(kind).or_insert_with(|| {
                let tint = least_like(&used);
                used.push(tint);
                tint
            });
        }
        Tints(
            self.0
                .iter()
                .map(|kind| (kind.clone(), chosen[&kind.to_lowercase()]))
                .collect(),
        )
    }
}

impl Tints {
    pub(super) const NONE: Self = Self(BTreeMap::new());

    pub(super) fn of(&self, content: &str) -> Color {
        self.0.get(content).copied().unwrap_or(PAPER)
    }
}

fn usual(kind: &str) -> Option<Color> {
    match kind.parse().ok()? {
        '~' => Some(ICE),
        symbol => Some(USUAL[u32::from(symbol).abs_diff('a'.into()) as usize % USUAL.len()]),
    }
}

fn least_like(used: &[Color]) -> Color {
    let pairs = LEVELS
        .into_iter()
        .flat_map(|red| LEVELS.map(|green| (red, green)));
    let mixes = pairs.flat_map(|(red, green)| LEVELS.map(|blue| [red, green, blue]));
    // A grey would pass for floor or for a wall.
    let tints = mixes.filter(|mix| mix.iter().any(|level| level.abs_diff(mix[0]) > 0x18));
    tints
        .max_by_key(|&tint| used.iter().map(|&other| distance(tint, other)).min())
        .unwrap_or(PAPER)
}

/// Squared, and weighted for the eye, which is keenest on green.
fn distance(one: Color, other: Color) -> u32 {
    let gaps = one
        .into_iter()
        .zip(other)
        .map(|(one, other)| u32::from(one.abs_diff(other)));
    gaps.zip([3, 4, 2])
        .map(|(gap, weight)| weight * gap * gap)
        .sum()
}
