//! Short solutions for cubes that are a few moves from solved.
//!
//! On a solved cube, each two stickers that touch on a face are of one colour. A move makes *breaks*
//! along the [cuts](crate::commutators::run) beside its layers, and nowhere else. So the last move shows
//! as the one whose undoing would mend the most, and a beam search follows such moves.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::hash::BuildHasher;

use grid_geom::{Axis, Turn};

use crate::arrays;
use crate::commutators::run::rewritten;
use crate::cubes::cube_n::{CubeN, HIDDEN};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::hash::IndexSet;
use crate::notation::{LayerMove, Layers};

/// A beam's width times the size squared stays below this, which keeps it to some tens of megabytes.
const MOST_BEAM_AREA: usize = 2_000_000;

/// The moves for which a beam may make no progress. To undo a conjugate such as `2R U 2R'`, it must
/// first make things worse.
const PATIENCE: usize = 3;

#[derive(Clone)]
struct Node {
    cube: CubeN,
    moves: Vec<LayerMove>,
    breaks: usize,
}

/// A node of the beam and a move, in order of the breaks that they leave.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Child {
    breaks: usize,
    parent: usize,
    axis: Axis,
    layers: [u32; 2],
    quarters: u8,
}

/// A short solution, if about so many nodes find one. The centres may be hidden, and then need not be solved.
pub(super) fn solve(
    cube: &CubeN,
    nodes: u64,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<LayerMove>>, Stopped> {
    let size = cube.size();
    let cuts = Axis::ALL
        .into_iter()
        .flat_map(|axis| breaks_by_cut(cube, axis));
    let start = Node {
        cube: cube.clone(),
        moves: Vec::new(),
        breaks: cuts.map(|breaks| breaks[0]).sum(),
    };
    // A random cube breaks five in six of the pairs of touching stickers, and is not worth a search. A cut
    // crosses four faces. With the centres hidden, only each face's two border stickers count.
    let pairs_per_cut = match cube.stickers().any(|(_, is_hidden)| is_hidden) {
        true => 8,
        false => 4 * size,
    };
    let pairs = 3 * (size - 1) * pairs_per_cut;
    if 4 * start.breaks > 3 * pairs {
        return Ok(None);
    }
    let mut best: Option<Vec<LayerMove>> = None;
    budget.attempt(nodes, |budget| {
        let mut width = 4;
        while width * size * size < MOST_BEAM_AREA {
            if let Some(found) = search(&start, width, budget)? {
                // A wider beam may spare a detour, but once it does not, the next seldom will.
                if best.as_ref().is_some_and(|best| best.len() <= found.len()) {
                    break;
                }
                best = Some(found);
            }
            width *= 4;
        }
        Ok(())
    })?;
    // A longer one has wandered, and on a small size the other methods may do better.
    Ok(best.filter(|best| best.len() <= size * size))
}

fn search(
    start: &Node,
    width: usize,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<LayerMove>>, Stopped> {
    let size = start.cube.size();
    let (mut beam, mut seen) = (Vec::from([start.clone()]), IndexSet::default());
    let (mut fewest, mut stalls) = (start.breaks, 0);
    while stalls <= PATIENCE {
        if let Some(solved) = beam.first().filter(|node| node.breaks == 0) {
            return Ok(Some(rewritten(&solved.moves, size)));
        }
        // Some will have been seen, so it keeps more than it needs.
        let mut children = BinaryHeap::new();
        for (parent, node) in beam.iter().enumerate() {
            budget.spend(2 * size * (size + 16))?;
            for_each_child(node, parent, |child| {
                if children.len() < 2 * width {
                    children.push(child);
                } else if let Some(mut worst) = children.peek_mut().filter(|worst| child < **worst)
                {
                    *worst = child;
                }
            });
        }
        let mut next = Vec::new();
        for child in children.into_sorted_vec() {
            budget.spend(size * size)?;
            let node = to_node(&child, &beam[child.parent]);
            if seen.insert(seen.hasher().hash_one(&node.cube)) {
                next.push(node);
            }
            if next.len() == width {
                break;
            }
        }
        beam = next;
        stalls += 1;
        if let Some(best) = beam.first().filter(|best| best.breaks < fewest) {
            (fewest, stalls) = (best.breaks, 0);
        }
    }
    Ok(None)
}

/// Each turn of each block that leaves the last layer alone. Any other is such a turn and a rotation.
fn for_each_child(node: &Node, parent: usize, mut found: impl FnMut(Child)) {
    for axis in Axis::ALL {
        let cuts = breaks_by_cut(&node.cube, axis);
        for (last, below) in (1..).zip(&cuts) {
            // A block shears the cuts on both its sides, in opposite ways. A face has none above it.
            for (first, above) in (1..=last).zip([&[0; 4]].into_iter().chain(&cuts)) {
                for quarters in 1..4 {
                    let after = below[usize::from(quarters)] + above[usize::from(4 - quarters)];
                    found(Child {
                        breaks: node.breaks + after - below[0] - above[0],
                        parent,
                        axis,
                        layers: [first, last],
                        quarters,
                    });
                }
            }
        }
    }
}

fn to_node(child: &Child, parent: &Node) -> Node {
    let layers = Layers::Range(child.layers[0], child.layers[1]);
    let single = LayerMove::new(
        child.axis.side(),
        layers,
        Turn::ALL[usize::from(child.quarters)],
    );
    let single = single.expect("it turns some layers");
    Node {
        cube: parent.cube.turned([single].into_iter()),
        moves: [&parent.moves[..], &[single]].concat(),
        breaks: child.breaks,
    }
}

/// For each cut of an axis, its breaks after each turn of the layer before it.
pub(super) fn breaks_by_cut(cube: &CubeN, axis: Axis) -> Vec<[usize; 4]> {
    let size = cube.size();
    let belts = cube.belts(axis.side());
    let belts = || belts.chunks(4 * size);
    let breaks = |a: &[u8], b: &[u8]| -> u16 {
        let is_break = |(&a, &b): (&u8, &u8)| a != b && (a | b) & HIDDEN == 0;
        a.iter().zip(b).map(|pair| u16::from(is_break(pair))).sum()
    };
    let by_turn = |(turned, next): (&[u8], &[u8])| {
        arrays::from_fn(|quarters| {
            let (passed, ahead) = next.split_at(quarters * size);
            let (early, late) = turned.split_at(ahead.len());
            usize::from(breaks(early, ahead) + breaks(late, passed))
        })
    };
    belts().zip(belts().skip(1)).map(by_turn).collect()
}
