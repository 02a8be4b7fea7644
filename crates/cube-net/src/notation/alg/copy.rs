//! A copy of an algorithm in which other modules may replace moves. All that is copied keeps its place in the text.

use core::ops::Range;

use grid_geom::Orientation;

use super::Alg;
use super::sink::Sink;
use super::tree::Item;
use super::writer::Writer;
use crate::notation::layer_move::LayerMove;

#[derive(Default)]
pub(crate) struct AlgCopy(Writer);

impl AlgCopy {
    pub(crate) fn push(&mut self, single: LayerMove, millis: Option<u64>, span: Range<usize>) {
        self.0.leaf(Item::Move(single, millis), span);
    }

    /// Copies an item, with each move renamed for where a rotation takes its layers.
    pub(crate) fn push_rotated(&mut self, item: Item<'_>, span: Range<usize>, by: Orientation) {
        write_rotated(item, span, by, &mut self.0);
    }

    pub(crate) fn new_line(&mut self) {
        self.0.new_line();
    }

    pub(crate) fn finish(self) -> Alg {
        self.0.finish()
    }
}

fn write_rotated(item: Item<'_>, span: Range<usize>, by: Orientation, writer: &mut Writer) {
    match item {
        Item::Move(written, millis) => {
            let renamed = written.on_side(by.place_of(written.side()));
            writer.leaf(Item::Move(renamed, millis), span);
        }
        Item::Bracket(inner) => writer.bracket(inner.kind, inner.repeat, span, |writer, at| {
            inner.operands[at].for_each(|(item, span)| write_rotated(item, span, by, writer));
        }),
        Item::Comment(..) | Item::Pause => writer.leaf(item, span),
    }
}
