//! Pictures of cases, and the sheet of a solve.

use alloc::format;
use alloc::string::{String, ToString};
use core::time::Duration;

use super::analysis::Analysis;
use super::case::Case;
use super::cmll::Cmll;
use super::f2l::F2l;
use super::oll::Oll;
use super::pll::Pll;
use super::set::ListedCase;
use super::size2::{Case2, CaseSet2};
use super::stage::Stage;
use super::stage_goal::Look;
use crate::appearance::scheme::Phrase;
use crate::appearance::{Mask, Scheme};
use crate::cubes::Cube;
use crate::names::PieceSet;
use crate::notation::Metric;
use crate::picture::{Arrows, Figure, Picture, Sheet, SheetLayout, View};

/// With the feature `picture`.
impl Oll {
    /// Its picture as sheets show it: from above, with only the top colour.
    pub fn picture(self) -> Picture<'static> {
        masked(self.cube(), &Mask::OLL).with_view(View::Top)
    }
}

/// With the feature `picture`.
impl Pll {
    /// Its picture as sheets show it: from above, with the [fewest arrows](Arrows::WithoutAuf).
    pub fn picture(self) -> Picture<'static> {
        self.cube()
            .picture()
            .with_view(View::Top)
            .with_arrows(Arrows::WithoutAuf)
    }
}

/// With the feature `picture`.
impl F2l {
    /// Its picture as sheets show it: from the front right, with the last layer's pieces in grey.
    pub fn picture(self) -> Picture<'static> {
        masked(self.cube(), &Mask::F2L).with_view(View::Corner)
    }
}

/// With the feature `picture`.
impl Cmll {
    /// Its picture as sheets show it: from above, with only the corners in colour.
    pub fn picture(self) -> Picture<'static> {
        masked(self.cube(), &Mask::of_pieces(PieceSet::CORNERS)).with_view(View::Top)
    }
}

/// With the feature `picture`.
impl Case {
    /// Its picture as sheets show it.
    pub fn picture(self) -> Picture<'static> {
        match self {
            Self::Oll(case) => case.picture(),
            Self::Pll(case) => case.picture(),
            Self::F2l(case) => case.picture(),
            Self::Cmll(case) => case.picture(),
        }
    }
}

/// With the feature `picture`.
impl ListedCase {
    /// Its picture as sheets show it, with the stickers that do not matter in grey.
    pub fn picture(&self) -> Picture<'static> {
        match (self.case(), self.set.mask()) {
            (Some(case), _) => case.picture(),
            (None, Some(mask)) => masked(self.cube(), &mask).with_view(View::Top),
            (None, None) => self.cube().picture().with_view(View::Top),
        }
    }
}

/// With the feature `picture`.
impl Case2 {
    /// Its picture as sheets show it: from above, and for OLL with only the top colour. PBL and EG-1 are
    /// nets, since it matters how their bottom layer lies.
    pub fn picture(self) -> Picture<'static> {
        let (mask, view) = match self.set() {
            CaseSet2::Oll => (Mask::OLL, View::Top),
            CaseSet2::Pbl | CaseSet2::Eg1 => (Mask::of_pieces(PieceSet::CORNERS), View::Net),
            _ => (Mask::of_pieces(PieceSet::CORNERS), View::Top),
        };
        masked_on_size(self.corners(), &mask, 2).with_view(view)
    }
}

/// With the feature `picture`.
impl Stage {
    pub(super) fn label_and_caption(&self) -> (String, String) {
        let label = self
            .case()
            .filter(|_| !self.solves_last_layer())
            .map_or_else(|| self.name().into(), |case| case.to_string());
        let caption = if self.moves().is_empty() {
            "Skipped".into()
        } else {
            length(self.count(Metric::Stm), self.duration())
        };
        (label, caption)
    }

    /// The cube as this stage finds it, with the stickers that do not matter yet in grey. OLL, PLL
    /// and CMLL show the last layer from above, and the other stages show the net.
    pub fn picture(&self) -> Picture<'static> {
        let from_above = || masked(self.last_layer_on_top(), &self.mask()).with_view(View::Top);
        match self.goal().look {
            Look::Pll => from_above().with_arrows(Arrows::WithoutAuf),
            Look::Oll | Look::Top => from_above(),
            Look::Pieces => masked(self.before(), &self.mask()),
        }
    }
}

fn masked(cube: Cube, mask: &Mask) -> Picture<'static> {
    masked_on_size(cube, mask, 3)
}

/// A 3×3×3 under a mask, or for size 2 its corners.
pub(crate) fn masked_on_size(cube: Cube, mask: &Mask, size: usize) -> Picture<'static> {
    let masked = cube.masked(mask).expect("the mask fits the 3×3×3");
    masked.shrunk_to(size).picture()
}

/// With the feature `picture`.
impl Analysis {
    /// The solve on one page, in these colours: the scrambled cube, then each stage's
    /// [picture](Stage::picture) with its case, moves and time, then any moves left over.
    pub fn sheet(&self, scheme: Scheme) -> Sheet<'static> {
        let figure = |picture: Picture<'static>| Figure::new(picture.with_scheme(scheme));
        let mut sheet = Sheet::new()
            .with_title(format!("A {} solve", self.method()))
            .with_note(
                self.summary().in_colors(scheme)
                    + if self.is_empty() {
                        ""
                    } else {
                        " Each picture shows the cube before its stage."
                    },
            )
            .with_layout(SheetLayout::Grid);
        sheet.push(figure(self.scrambled().picture()).with_label("Scrambled"));
        for stage in self {
            let (label, caption) = stage.label_and_caption();
            let drawn = figure(stage.picture()).with_label(label);
            sheet.push(drawn.with_moves(stage.moves()).with_caption(caption));
        }
        if !self.rest().is_empty() {
            let cube = self.last().map_or(self.scrambled(), Stage::after);
            let label = self.label_of_rest();
            sheet.push(
                figure(cube.picture())
                    .with_label(label)
                    .with_moves(self.rest()),
            );
        }
        sheet
    }

    pub(super) fn label_of_rest(&self) -> &'static str {
        if self.is_finished() {
            "Afterwards"
        } else {
            "Unfinished"
        }
    }

    pub(super) fn summary(&self) -> Phrase {
        let name = Phrase::blank;
        let colors = match (self.first_block(), self.bottom()) {
            (Some(block), Some(bottom)) => {
                format!(
                    "First block on {}, with {} at the bottom",
                    name(block),
                    name(bottom)
                )
            }
            (None, Some(bottom)) => format!("Cross on {}", name(bottom)),
            (_, None) => return Phrase("No stage is finished.".into()),
        };
        let turns = self.iter().map(|stage| stage.count(Metric::Stm)).sum();
        let total = length(turns, self.iter().map(Stage::duration).sum());
        let ending = if self.is_finished() {
            ""
        } else {
            ", not solved"
        };
        Phrase(format!("{colors}. {total}{ending}."))
    }
}

fn length(turns: u64, duration: Option<Duration>) -> String {
    match duration {
        Some(duration) => format!("{turns} STM in {:.2} s", duration.as_secs_f64()),
        None => format!("{turns} STM"),
    }
}
