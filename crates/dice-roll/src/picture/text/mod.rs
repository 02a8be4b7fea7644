//! Draws a scene as text for a terminal.

mod layout;
mod line;

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::panel::{NamedMove, Panel};
use super::scene::Scene;
use super::way::{Effect, Motion};
use layout::{Layout, PANEL_GAP, face, sign};
use line::{FAINT, JUMP, Line, STRONG};

const LINE_WIDTH: usize = 80;

pub(super) fn draw(scene: &Scene<'_>, is_colored: bool) -> String {
    let mut title = Line::new(is_colored);
    title.put(0, &scene.title, STRONG);
    let mut text = title.text + "\n";

    let first = &scene.panels[0];
    let number_width = first.row_number_width();
    let layouts: Vec<Layout<'_>> = scene.panels.iter().map(Layout::new).collect();
    let widths: Vec<usize> = layouts
        .iter()
        .map(|layout| layout.width + PANEL_GAP)
        .collect();
    let has_arrows = scene.panels.iter().any(|panel| !panel.visits.is_empty());
    for panels in scene.lines(&widths, LINE_WIDTH - number_width) {
        // A caption, the rows with a line for arrows between them, and the column numbers.
        let mut lines = vec![Line::new(is_colored); 2 * first.rows + 1];
        for row in 0..first.rows {
            lines[2 * row + 1].put(
                0,
                &format!("{:>number_width$}", first.point((0, row)).y),
                FAINT,
            );
        }
        let mut left = number_width + 2;
        for panel in panels {
            layouts[panel].draw(left, &mut lines);
            left += widths[panel];
        }
        if !lines[0].text.is_empty() {
            text.push('\n');
        }
        // With no piece, the rows need no lines for arrows between them.
        for (index, line) in lines.iter().enumerate() {
            if has_arrows || index == 0 || !line.text.is_empty() {
                text.extend([&line.text, "\n"]);
            }
        }
    }
    for panel in &scene.panels {
        for note in notes(panel) {
            let mut line = Line::new(is_colored);
            match scene.panels.len() {
                1 => line.put(0, &note, JUMP),
                _ => line.put(0, &format!("{note}, in {}", panel.caption.trim()), JUMP),
            }
            text.extend([&line.text, "\n"]);
        }
    }
    text
}

/// A line for each thing that a panel's signs cannot say.
fn notes(panel: &Panel<'_>) -> Vec<String> {
    let point = |visit| panel.point(panel.place(visit));
    let mut notes = Vec::new();
    for &arrow in panel
        .arrows
        .iter()
        .filter(|arrow| arrow.motion == Motion::Jump)
    {
        let from = panel.point(panel.entered(arrow));
        notes.push(format!(
            "{} jumps from {from} to {}",
            sign(Effect::Leap),
            point(arrow.to)
        ));
    }
    for NamedMove {
        from,
        to,
        name,
        effect,
    } in &panel.named_moves
    {
        let (sign, from, to) = (sign(*effect), point(*from), point(*to));
        notes.push(match effect {
            Effect::Leap => format!("{sign} {name} from {from} to {to}"),
            Effect::Blocked(_) => format!("{sign} {name}, but it stays at {from}"),
            Effect::Spin | Effect::InPlace => format!("{sign} {name} at {from}"),
        });
    }
    for (number, visit) in panel.visits.iter().enumerate() {
        if let Some(sides) = &visit.sides {
            let ([north, east, south, west], at) = (sides.each_ref().map(face), point(number));
            notes.push(format!("The die at {at} has {north} to the north, {east} east, {south} south and {west} west"));
        }
    }
    notes
}
