//! A slow second reading of solves. It holds the cube in all 24 ways and compares stickers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cube_net::{Cube, Method, Move, Orientation, Turn};

use super::u;

// Where each face starts in a facelet string.
const U: usize = 0;
const R: usize = 9;
const F: usize = 18;
const D: usize = 27;
const L: usize = 36;
const B: usize = 45;

/// The colours that a solve may be on, each with the ends of its stages. The colours are the letters
/// of the bottom and, for Roux, of the first block. Where several do equally well, all are given.
pub(super) fn read(
    method: Method,
    scrambled: Cube,
    moves: &[Move],
) -> BTreeMap<[u8; 2], Vec<usize>> {
    let mut ends_by_colors = BTreeMap::<[u8; 2], Vec<usize>>::new();
    for made in 0..=moves.len() {
        let cube = scrambled.turned(&moves[..made]);
        for held in Orientation::ALL.map(|rotation| cube * Cube::rotation(rotation)) {
            let (colors, whole) = if method == Method::Cfop {
                cfop(held)
            } else {
                roux(held)
            };
            let ends = ends_by_colors.entry(colors).or_default();
            let depth = whole.into_iter().take_while(|&is_whole| is_whole).count();
            ends.resize(depth.max(ends.len()), made);
        }
    }
    let deciding = if method == Method::Cfop { 4 } else { 1 };
    // What is done only one turn before the cube is solved counts as done with it.
    let solved = (0..=moves.len()).find(|&made| scrambled.turned(&moves[..made]).is_solved());
    let last_turn = solved.filter(|&solved| solved > 0).map(|solved| {
        let layers = |single: &Move| single.half_turn();
        let is_other = |single: &Move| {
            layers(single) != layers(&moves[solved - 1]) && single.layers() != cube_net::Layers::All
        };
        (
            moves[..solved]
                .iter()
                .rposition(is_other)
                .map_or(0, |at| at + 1),
            solved,
        )
    });
    let rank = |ends: &Vec<usize>| {
        let end = |stage: usize| {
            let end = ends.get(stage).copied().unwrap_or(usize::MAX);
            last_turn
                .filter(|&(start, _)| end >= start)
                .map_or(end, |(_, solved)| solved)
        };
        let total: usize = (0..=deciding)
            .map(|stage| end(stage).min(moves.len() + 1))
            .sum();
        (
            end(deciding) >= last_turn.map_or(usize::MAX, |(_, solved)| solved),
            Reverse(ends.len().min(deciding)),
            total,
            [0, 1, 2, 3, 4, 5, 6].map(end),
        )
    };
    let best = ends_by_colors.values().map(rank).min().unwrap();
    ends_by_colors.retain(|_, ends| rank(ends) == best);
    ends_by_colors
}

/// Whether each group of facelets has one color.
fn match_up(facelets: &[u8], groups: &[&[usize]]) -> bool {
    groups
        .iter()
        .all(|group| group.iter().all(|&at| facelets[at] == facelets[group[0]]))
}

fn cfop(cube: Cube) -> ([u8; 2], Vec<bool>) {
    let facelets = cube.to_facelets().into_bytes();
    let like_centers = |stickers: &[usize]| {
        stickers
            .iter()
            .all(|&at| facelets[at] == facelets[at / 9 * 9 + 4])
    };
    let cross = like_centers(&[D + 1, D + 3, D + 5, D + 7, F + 7, R + 7, B + 7, L + 7]);
    let slots = [(F, R, D + 2), (R, B, D + 8), (B, L, D + 6), (L, F, D)];
    let is_filled = |&(left, right, below): &_| {
        like_centers(&[left + 5, left + 8, right + 3, right + 6, below])
    };
    let pairs = slots.into_iter().filter(is_filled).count();
    let top = like_centers(&[0, 1, 2, 3, 5, 6, 7, 8]);
    let whole = vec![
        cross,
        pairs > 0,
        pairs > 1,
        pairs > 2,
        pairs > 3,
        top,
        cube.is_solved(),
    ];
    ([facelets[D + 4], 0], whole)
}

fn roux(cube: Cube) -> ([u8; 2], Vec<bool>) {
    let facelets = cube.to_facelets().into_bytes();
    let lower = |face: usize| [3, 4, 5, 6, 7, 8].map(|at| face + at);
    let first = match_up(
        &facelets,
        &[
            &lower(L),
            &[D, D + 3, D + 6],
            &[F + 3, F + 6],
            &[B + 5, B + 8],
        ],
    );
    let second = match_up(
        &facelets,
        &[
            &lower(R),
            &[D, D + 2, D + 5, D + 8],
            &[F + 3, F + 5, F + 8],
            &[B + 5, B + 3, B + 6],
        ],
    );
    let corners = second
        && Turn::ALL.into_iter().any(|turn| {
            let facelets = (cube * u(turn)).to_facelets().into_bytes();
            [U, R, F, L, B]
                .into_iter()
                .all(|face| match_up(&facelets, &[&[face, face + 2, face + 6, face + 8]]))
        });
    (
        [facelets[D], facelets[L + 4]],
        vec![first, second, corners, cube.is_solved()],
    )
}
