//! A scene as SVG.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_geom::markup::{self, Hex, Length};

use super::builder::Picture;
use super::paint::{StickerStyles, ink_on};
use super::scene::{Panel, RoundedPolygon, STICKER_RADIUS, Scene};
use super::view::View;
use crate::arrays::MapCopy;
use crate::names::place::Place;

impl Picture<'_> {
    /// The picture as an SVG document, at 32 units a sticker.
    ///
    /// It is the same on every platform, reads well on light and dark pages, and has no `id` and no
    /// `<style>`, so that any number can be inlined in one page. It takes about 70 bytes a sticker:
    /// for a huge cube, see [`write_svg`](Self::write_svg).
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    /// Writes what [`to_svg`](Self::to_svg) returns, a piece at a time.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_svg(&self, out: &mut impl Write) -> fmt::Result {
        let scene = self.scene();
        markup::write_svg(out, (scene.size.x, scene.size.y), Title(self), |out| {
            self.write_scene(out, &scene)
        })
    }

    fn write_scene(&self, out: &mut impl Write, scene: &Scene) -> fmt::Result {
        let fills = StickerStyles::new(self.scheme, |rgb, _| format!(" fill=\"{}\"/>\n", Hex(rgb)));
        for part in &scene.parts {
            write_polygons(out, &part.body)?;
            for panel in &part.panels {
                self.write_stickers(out, panel, &fills)?;
                if self.letters {
                    self.write_letters(out, panel)?;
                }
            }
        }
        write_polygons(out, &scene.arrows)
    }

    /// The width and height of the SVG, for laying pictures out on a page.
    pub fn svg_size(&self) -> (f64, f64) {
        let size = self.scene().size;
        (size.x, size.y)
    }

    fn write_stickers(
        &self,
        out: &mut impl Write,
        panel: &Panel,
        fills: &StickerStyles<String>,
    ) -> fmt::Result {
        let Panel {
            face,
            across,
            down,
            origin,
            ..
        } = *panel;
        let [a, b, c, d] = [across.x, across.y, down.x, down.y].map(Factor);
        let [e, f] = [origin.x, origin.y].map_copy(Length);
        writeln!(out, "<g transform=\"matrix({a} {b} {c} {d} {e} {f})\">")?;

        // Printing numbers is most of the work, so each is printed once for its row or column.
        let start = |row, column| panel.sticker_start(Place { face, row, column });
        let columns: Vec<String> = panel
            .columns
            .clone()
            .map(|column| Length(start(0, column).x).to_string())
            .collect();
        let size = panel.sticker_size();
        let [width, height, radius] = [size.x, size.y, STICKER_RADIUS].map_copy(Length);
        for row in panel.rows.clone() {
            let y = Length(start(row, 0).y);
            let shape =
                format!("\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"");
            for (column, x) in panel.columns.clone().zip(&columns) {
                let fill = fills.of(self.net.home_at(Place { face, row, column }));
                ["<rect x=\"", x, &shape, fill]
                    .into_iter()
                    .try_for_each(|part| out.write_str(part))?;
            }
        }
        out.write_str("</g>\n")
    }

    fn write_letters(&self, out: &mut impl Write, panel: &Panel) -> fmt::Result {
        let font_size = (panel.sticker_size().y * 0.8).min(15.0);
        // Letters are centred by lowering their baseline, since some viewers lack `dominant-baseline`.
        let half_a_capital = 0.36 * font_size;
        let font_size = Length(font_size);
        writeln!(
            out,
            "<g font-size=\"{font_size}\" font-weight=\"bold\" text-anchor=\"middle\">"
        )?;
        for place in panel.places() {
            let Some(color) = self.net.home_at(place).map(|home| self.scheme.color(home)) else {
                continue;
            };
            let middle = panel.middle(place);
            let (x, y) = (Length(middle.x), Length(middle.y + half_a_capital));
            let (ink, letter) = (Hex(ink_on(color.rgb())), color.letter());
            writeln!(
                out,
                "<text x=\"{x}\" y=\"{y}\" fill=\"{ink}\">{letter}</text>"
            )?;
        }
        out.write_str("</g>\n")
    }
}

fn write_polygons(out: &mut impl Write, polygons: &[RoundedPolygon]) -> fmt::Result {
    for polygon in polygons {
        let (color, width) = (Hex(polygon.color), Length(2.0 * polygon.radius));
        out.write_str("<path d=\"")?;
        for (index, corner) in polygon.corners.iter().enumerate() {
            let command = if index == 0 { 'M' } else { 'L' };
            write!(out, "{command}{} {}", Length(corner.x), Length(corner.y))?;
        }
        writeln!(
            out,
            "Z\" fill=\"{color}\" stroke=\"{color}\" stroke-width=\"{width}\" stroke-linejoin=\"round\"/>"
        )?;
    }
    Ok(())
}

/// Prints a factor that scales lengths, to four decimals at most.
pub(super) struct Factor(pub(super) f64);

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut digits, mut decimals) = ((self.0.abs() * 1e4 + 0.5) as u64, 4);
        if self.0 < 0.0 && digits != 0 {
            f.write_char('-')?;
        }
        while decimals > 0 && digits % 10 == 0 {
            (digits, decimals) = (digits / 10, decimals - 1);
        }
        let unit = 10u64.pow(decimals as u32);
        match decimals {
            0 => write!(f, "{digits}"),
            _ => write!(f, "{}.{:0decimals$}", digits / unit, digits % unit),
        }
    }
}

struct Title<'a>(&'a Picture<'a>);

impl fmt::Display for Title<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.0.title {
            return f.write_str(title);
        }
        let part = match self.0.view {
            View::Net => "The net",
            View::Top => "The top layer",
            View::Corner | View::Below => "Three faces",
        };
        write!(f, "{part} of a {0}×{0}×{0} cube", self.0.net.size())
    }
}
