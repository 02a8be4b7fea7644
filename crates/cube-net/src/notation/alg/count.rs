//! The length of an algorithm, without writing it out.

use core::ops::Range;

use grid_geom::Turn;

use super::Alg;
use super::tree::{Item, Items};
use crate::arrays::MapCopy;
use crate::notation::layer_move::{LayerMove, Layers};

/// A way to count moves.
///
/// An [`Alg`] knows no size, so layers count as they are written: `3Rw` is a turn, though on a 3×3×3
/// it is a rotation. Amounts are first reduced to less than a whole turn, so `R3` counts as `R'`
/// does, and `R4` not at all, where cubing.js counts 3 quarter turns and 1 move.
///
/// | | `R`, `3Rw` | `R2` | `M`, `2R` | `M2` | `x`, `x2` |
/// | --- | --- | --- | --- | --- | --- |
/// | HTM | 1 | 1 | 2 | 2 | 0 |
/// | QTM | 1 | 2 | 2 | 4 | 0 |
/// | STM | 1 | 1 | 1 | 1 | 0 |
/// | ETM | 1 | 1 | 1 | 1 | 1 |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Metric {
    /// The half-turn metric: a block that starts at the face is 1, and any other block 2.
    Htm,
    /// The quarter-turn metric: as HTM, with half turns counted twice.
    Qtm,
    /// The slice-turn metric: any block is 1.
    Stm,
    /// The execution-turn metric: any move is 1, a rotation too.
    Etm,
}

impl Metric {
    pub(crate) fn of(self, written: LayerMove) -> u64 {
        let blocks = match written.layers() {
            Layers::All => 0,
            Layers::Outer(_) => 1,
            Layers::Range(..) | Layers::Middle | Layers::Inner => 2,
        };
        match self {
            Self::Qtm if written.turn() == Turn::Half => 2 * blocks,
            Self::Htm | Self::Qtm => blocks,
            Self::Stm => blocks.min(1),
            Self::Etm => 1,
        }
    }
}

impl Alg {
    /// Its length in a metric, as if its brackets were written out.
    pub fn count(&self, metric: Metric) -> u64 {
        count_items(self.items(), metric)
    }

    /// The place of the outermost move or bracket that takes the written-out length past `limit`.
    pub(crate) fn item_past(&self, limit: u64) -> Option<Range<usize>> {
        let mut length = 0u64;
        self.items().find_map(|(item, span)| {
            length = length.saturating_add(count_item(item, Metric::Etm));
            (length > limit).then_some(span)
        })
    }
}

/// Counts saturate. That happens only past [`Alg::MAX_WRITTEN_OUT`], which the caller then reports,
/// or inside a bracket that is repeated 0 times, where the count does not matter.
pub(super) fn count_items(items: Items<'_>, metric: Metric) -> u64 {
    items
        .map(|(item, _)| count_item(item, metric))
        .fold(0, u64::saturating_add)
}

pub(super) fn count_item(item: Item<'_>, metric: Metric) -> u64 {
    match item {
        Item::Move(written, _) => metric.of(written),
        Item::Bracket(bracket) => {
            let operands = bracket
                .operands
                .map_copy(|operand| count_items(operand, metric));
            let once = bracket
                .parts(false)
                .map(|(operand, _)| operands[operand])
                .fold(0, u64::saturating_add);
            once.saturating_mul(bracket.repeat.count)
        }
        Item::Pause | Item::Comment(..) => 0,
    }
}
