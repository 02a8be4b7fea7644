//! A printable sheet: a heading, then each scramble beside its picture.

use cube_net::Picture;
use grid_geom::markup::{self, Escaped, Length};

use crate::console::Failure;
use crate::options::Options;

/// About the printed width of A4 or Letter, at 96 units an inch.
const WIDTH: f64 = 760.0;
const MARGIN: f64 = 24.0;
const HEADING_HEIGHT: f64 = 84.0;
const MOVES_LEFT: f64 = 72.0;
const PADDING: f64 = 12.0;
/// This keeps a sheet near 100 MB at most.
const MAX_STICKERS: u64 = 1_000_000;

const INK: &str = "#1b1d22";
const FAINT_INK: &str = "#666c78";

pub(crate) struct Sheet {
    title: String,
    note: String,
    size: usize,
    scrambles: Vec<(String, Picture<'static>)>,
}

/// A strip of the sheet, as SVG elements that start at its own top.
struct Strip {
    title: String,
    height: f64,
    elements: String,
}

impl Sheet {
    pub(crate) fn new(options: &Options, seed: u64) -> Result<Self, Failure> {
        let (size, count) = (options.size, options.scrambles.count.unwrap_or(1));
        let stickers = (size as u64)
            .saturating_pow(2)
            .saturating_mul(6 * u64::from(count));
        if stickers > MAX_STICKERS {
            return Err(Failure::new(format_args!(
                "a sheet holds at most {MAX_STICKERS} stickers: lower --count or --size"
            )));
        }
        let kind = if size == 3 {
            "Random states"
        } else {
            "Random moves"
        };
        Ok(Self {
            title: options
                .look
                .title
                .clone()
                .unwrap_or_else(|| format!("{size}×{size}×{size} scrambles")),
            note: format!("{kind} from seed {seed}. Not for official competitions."),
            size,
            scrambles: Vec::new(),
        })
    }

    pub(crate) fn push(&mut self, moves: String, picture: Picture<'static>) {
        self.scrambles.push((moves, picture));
    }

    /// One picture, on white paper whatever the page around it.
    pub(crate) fn to_svg(&self) -> String {
        let mut elements =
            "<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#ffffff\"/>\n".to_owned();
        let mut top = 0.0;
        for strip in self.strips() {
            elements += &format!(
                "<g transform=\"translate(0 {})\">\n{}</g>\n",
                Length(top),
                strip.elements
            );
            top += strip.height;
        }
        Strip {
            title: self.title.clone(),
            height: top + PADDING,
            elements,
        }
        .to_svg()
    }

    /// A picture for each strip, so that a browser breaks pages between scrambles.
    pub(crate) fn to_html(&self) -> String {
        let strips: String = self.strips().map(|strip| strip.to_svg()).collect();
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n\
             <style>body {{ max-width: {WIDTH}px; margin: auto; background: white }}\n\
             body > svg {{ display: block; width: 100%; height: auto; break-inside: avoid }}</style>\n\
             {strips}</html>\n",
            Escaped(&self.title)
        )
    }

    fn strips(&self) -> impl Iterator<Item = Strip> {
        let rows = (1..)
            .zip(&self.scrambles)
            .map(|(number, (moves, picture))| self.row(number, moves, picture));
        [self.heading()].into_iter().chain(rows)
    }

    fn heading(&self) -> Strip {
        // A long title shrinks to fit.
        let font_size =
            (1.6 * (WIDTH - 2.0 * MARGIN) / self.title.chars().count() as f64).min(24.0);
        let elements = format!(
            "<text x=\"{MARGIN}\" y=\"44\" font-size=\"{}\" font-weight=\"bold\" fill=\"{INK}\">{}</text>\n\
             <text x=\"{MARGIN}\" y=\"67\" font-size=\"13\" fill=\"{FAINT_INK}\">{}</text>\n",
            Length(font_size),
            Escaped(&self.title),
            self.note,
        );
        Strip {
            title: self.title.clone(),
            height: HEADING_HEIGHT,
            elements,
        }
    }

    fn row(&self, number: u32, moves: &str, picture: &Picture<'_>) -> Strip {
        let (box_width, font_size) = if self.size <= 4 {
            (200.0, 19.0)
        } else {
            (250.0, 13.0)
        };
        let (width, height) = picture.svg_size();
        let scale = (box_width / width).min(0.75 * box_width / height);
        let picture_left = WIDTH - MARGIN - width * scale;

        // A monospaced character is about 0.6 of the font's size wide.
        let room = WIDTH - MARGIN - box_width - PADDING - MOVES_LEFT;
        let lines = in_columns(moves, (room / (0.61 * font_size)) as usize);
        let line_height = 1.55 * font_size;
        let text_height = lines.len() as f64 * line_height;
        let middle = PADDING + text_height.max(height * scale) / 2.0;
        let first_baseline = middle - text_height / 2.0 + 1.1 * font_size;

        let mut elements = format!(
            "<path d=\"M{MARGIN} 0.5H{}\" stroke=\"#d3d6dc\"/>\n\
             <text x=\"{}\" y=\"{}\" font-size=\"15\" text-anchor=\"end\" fill=\"{FAINT_INK}\">{number}</text>\n",
            WIDTH - MARGIN,
            MOVES_LEFT - 22.0,
            Length(first_baseline),
        );
        for (index, line) in lines.iter().enumerate() {
            elements += &format!(
                "<text x=\"{MOVES_LEFT}\" y=\"{}\" font-family=\"monospace\" font-size=\"{font_size}\" \
                 fill=\"{INK}\" xml:space=\"preserve\">{}</text>\n",
                Length(first_baseline + index as f64 * line_height),
                Escaped(line),
            );
        }
        elements += &format!(
            "<g transform=\"translate({} {}) scale({scale:.5})\">\n{}</g>\n",
            Length(picture_left),
            Length(middle - height * scale / 2.0),
            picture.clone().with_title(moves).to_svg(),
        );
        Strip {
            title: format!("Scramble {number}"),
            height: (2.0 * middle).ceil(),
            elements,
        }
    }
}

impl Strip {
    fn to_svg(&self) -> String {
        let mut svg = String::new();
        let written = markup::write_svg(&mut svg, (WIDTH, self.height), &self.title, |svg| {
            svg.push_str(&self.elements);
            Ok(())
        });
        written.expect("a string takes any text");
        svg
    }
}

/// Lines of at most so many characters, with the moves in columns so that the eye keeps its place.
fn in_columns(moves: &str, characters: usize) -> Vec<String> {
    let moves: Vec<&str> = moves.split(' ').collect();
    let width = 1 + moves.iter().map(|single| single.len()).max().unwrap_or(0);
    let padded = |line: &[&str]| {
        line.iter()
            .map(|single| format!("{single:width$}"))
            .collect::<String>()
    };
    let lines = moves.chunks((characters / width).clamp(1, 10));
    lines
        .map(|line| padded(line).trim_end().to_owned())
        .collect()
}
