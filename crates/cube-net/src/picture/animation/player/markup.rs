//! The markup that both kinds of player have.

use alloc::string::String;
use core::fmt::{self, Write};

use grid_geom::markup::Escaped;

/// The cube, and the button that undoes looking round it.
pub(super) const VIEWER: &str = "<div class=\"viewer\"><canvas tabindex=\"0\" role=\"img\" aria-label=\"The cube, and beside it its \
    hidden faces. The arrow keys step, and with Shift look round. The space bar plays.\"></canvas>\
    <button type=\"button\" class=\"reset\" hidden>Reset view</button></div>\n";

// The outlines of the buttons' signs, in a square of 24.
pub(super) const START: &str = "M5 5h3v14H5zM19 5v14l-10-7z";
pub(super) const BACK: &str = "M16 5l-7 7 7 7 2-2-5-5 5-5z";
pub(super) const PLAY: &str = "M7 4v16l13-8z";
pub(super) const FORWARD: &str = "M8 5l7 7-7 7-2-2 5-5-5-5z";
pub(super) const END: &str = "M16 5h3v14h-3zM5 5v14l10-7z";
pub(super) const AGAIN: &str = "M12 5V1L6 6.5l6 5.5V8a5 5 0 1 1-5 5H4a8 8 0 1 0 8-8z";

/// A button for each action, with its name and its sign.
pub(super) fn write_buttons(out: &mut String, buttons: &[[&str; 3]]) -> fmt::Result {
    buttons.iter().try_for_each(|[action, name, sign]| {
        writeln!(
            out,
            "<button type=\"button\" data-action=\"{action}\" title=\"{name}\">\
             <svg viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path d=\"{sign}\"/></svg><span>{name}</span></button>"
        )
    })
}

/// The choice of speed, which starts at the solve's own pace if it has one.
pub(super) fn write_speeds(out: &mut String, is_timed: bool) -> fmt::Result {
    let (usual, timed) = match is_timed {
        true => ("", "<option value=\"timed\" selected>As timed</option>"),
        false => (" selected", ""),
    };
    writeln!(
        out,
        "<select aria-label=\"Speed\"><option value=\"0.25\">¼×</option><option value=\"0.5\">½×</option>\
         <option value=\"1\"{usual}>1×</option><option value=\"2\">2×</option><option value=\"4\">4×</option>{timed}</select>"
    )
}

/// The button of a written move, with the beats in which it is made.
pub(super) fn write_move(
    out: &mut String,
    text: &str,
    beats: impl IntoIterator<Item = usize>,
) -> fmt::Result {
    out.push_str("<button type=\"button\" data-beats=\"");
    beats
        .into_iter()
        .try_for_each(|beat| write!(out, " {beat}"))?;
    write!(out, "\">{}</button>", Escaped(text))
}
