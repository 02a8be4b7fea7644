//! A picture as lines of letters, plain or on their colours.

use alloc::format;
use alloc::string::{String, ToString};
use core::iter;

use anstyle::{Reset, RgbColor};
use grid_geom::Side;

use super::paint::{Palette, Rgb, ink_on};
use super::{Picture, View};
use crate::net::square_of;
use crate::place::Place;

/// How a grid of stickers becomes characters.
struct Cells {
    stickers: Palette<String>,
    blank: &'static str,
    between: &'static str,
    line_end: String,
}

impl Picture<'_> {
    /// The picture as plain letters, with no final newline. Arrows are listed in a last line.
    ///
    /// ```
    /// use cube_net::{Cube, Moves, View};
    ///
    /// let picture = Cube::apply(&"R".parse::<Moves>()?).picture();
    /// let top = [
    ///     "  O O Y",
    ///     "B Y Y R G",
    ///     "B Y Y R G",
    ///     "B Y Y R G",
    ///     "  R R W",
    /// ];
    /// assert_eq!(picture.with_view(View::Top).to_text(), top.join("\n"));
    /// # Ok::<(), cube_net::ParseAlgError>(())
    /// ```
    pub fn to_text(&self) -> String {
        self.lines(&Cells {
            stickers: Palette::new(self.scheme, |_, letter| letter.to_string()),
            blank: " ",
            between: if self.compact { "" } else { " " },
            line_end: String::new(),
        })
    }

    /// The letters of [`to_text`](Self::to_text) on their colours, by 24-bit ANSI escape codes.
    ///
    /// Whether the output takes colour is for the caller to decide. A net that is copied from the
    /// terminal still reads back.
    pub fn to_ansi(&self) -> String {
        let padding = if self.compact { "" } else { " " };
        let color = |[red, green, blue]: Rgb| RgbColor(red, green, blue);
        self.lines(&Cells {
            stickers: Palette::new(self.scheme, |rgb, letter| {
                let style = color(ink_on(rgb)).on(color(rgb));
                format!("{style}{padding}{letter}{padding}")
            }),
            blank: if self.compact { " " } else { "   " },
            between: "",
            line_end: Reset.to_string(),
        })
    }

    fn lines(&self, cells: &Cells) -> String {
        let mut text = String::new();
        if let Some(title) = &self.title {
            text.extend(title.chars().map(|character| {
                if character.is_control() {
                    ' '
                } else {
                    character
                }
            }));
            text.push('\n');
        }

        let size = self.net.size();
        let (rows, columns) = match self.view {
            View::Net => (3 * size, 4 * size),
            View::Top => (size + 2, size + 2),
            View::Corner => (2 * size, 2 * size),
        };
        for row in 0..rows {
            // In every view, a line is some blanks and then some stickers.
            let mut places = (0..columns)
                .map(|column| place_at(self.view, size, row, column))
                .peekable();
            while places.next_if(Option::is_none).is_some() {
                text.extend([cells.blank, cells.between]);
            }
            for (place, between) in places
                .map_while(|place| place)
                .zip(separators(cells.between))
            {
                text.extend([between, cells.stickers.of(self.net.home_at(place))]);
            }
            text.extend([
                cells.line_end.as_str(),
                if row + 1 < rows { "\n" } else { "" },
            ]);
        }

        for (index, arrow) in self.arrow_list().into_iter().enumerate() {
            let lead = if index == 0 { "\n" } else { ", " };
            let shaft = if arrow.both_ways { "<->" } else { "->" };
            text += &format!("{lead}{} {shaft} {}", arrow.from, arrow.to);
        }
        text
    }
}

fn separators(between: &str) -> impl Iterator<Item = &str> {
    iter::once("").chain(iter::repeat(between))
}

/// The sticker in a cell of a view's grid.
fn place_at(view: View, size: usize, row: usize, column: usize) -> Option<Place> {
    let on_net = |faces: &[Side], column: usize| {
        let &face = faces
            .iter()
            .find(|&&face| square_of(face) == (row / size, column / size))?;
        Some(Place {
            face,
            row: row % size,
            column: column % size,
        })
    };
    match view {
        View::Net => on_net(&Side::ALL, column),
        View::Corner => on_net(&[Side::Up, Side::Front, Side::Right], column + size),
        View::Top => {
            let within = |line: usize| (1..=size).contains(&line).then(|| line - 1);
            let (face, row, column) = match (within(row), within(column)) {
                (Some(row), Some(column)) => (Side::Up, row, column),
                (Some(row), None) if column == 0 => (Side::Left, 0, row),
                (Some(row), None) => (Side::Right, 0, size - 1 - row),
                (None, Some(column)) if row == 0 => (Side::Back, 0, size - 1 - column),
                (None, Some(column)) => (Side::Front, 0, column),
                (None, None) => return None,
            };
            Some(Place { face, row, column })
        }
    }
}
