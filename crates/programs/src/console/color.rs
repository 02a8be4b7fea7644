//! Colour, where standard output wants it and as far as the terminal has it.

use std::env;

use anstyle::{AnsiColor, Color, RgbColor, Style};
use anstyle_lossy::palette::VGA;

/// A picture for standard output, in colour or plain. This honours `NO_COLOR`.
pub fn drawing(to_ansi: impl FnOnce() -> String, to_text: impl FnOnce() -> String) -> String {
    if anstream::stdout().current_choice() == anstream::ColorChoice::Never {
        return to_text();
    }
    match env::var("TERM") {
        Ok(term) if !anstyle_query::truecolor() && !term.ends_with("direct") => {
            with_colors(&to_ansi(), |rgb| match term.contains("256") {
                true => anstyle_lossy::rgb_to_xterm(rgb).into(),
                false => one_of_16(rgb).into(),
            })
        }
        _ => to_ansi(),
    }
}

/// The nearest of the 16 colours, except that a vivid orange becomes magenta. They have no orange,
/// and many terminals show a bright colour much like its dim twin, so another red or yellow would
/// not tell a cube's faces apart. A heat map's paler oranges stay between yellow and red.
fn one_of_16(rgb: RgbColor) -> AnsiColor {
    let [red, green, blue] = [rgb.r(), rgb.g(), rgb.b()].map(f32::from);
    // Saturation and hue as in HSV, for a colour whose channels fall from red to blue.
    let (saturation, hue) = (1.0 - blue / red, 60.0 * (green - blue) / (red - blue));
    match red > 160.0 && saturation > 0.8 && (15.0..42.0).contains(&hue) {
        true => AnsiColor::BrightMagenta,
        false => anstyle_lossy::rgb_to_ansi(rgb, VGA),
    }
}

/// Replaces each 24-bit colour code, `ESC[38;2;R;G;Bm` for text or `48` for its background.
fn with_colors(ansi: &str, nearest: impl Fn(RgbColor) -> Color) -> String {
    let recolored = |piece: &str| {
        let (text, code) = piece.strip_suffix('m')?.rsplit_once("\x1b[")?;
        let numbers: Option<Vec<u8>> = code.split(';').map(|part| part.parse().ok()).collect();
        let style = match numbers?[..] {
            [38, 2, r, g, b] => Style::new().fg_color(Some(nearest(RgbColor(r, g, b)))),
            [48, 2, r, g, b] => Style::new().bg_color(Some(nearest(RgbColor(r, g, b)))),
            _ => return None,
        };
        Some(format!("{text}{style}"))
    };
    ansi.split_inclusive('m')
        .map(|piece| recolored(piece).unwrap_or_else(|| piece.to_owned()))
        .collect()
}
