//! Draws a timeline over a still picture, in CSS animations.
//!
//! Each beat is a hidden group with all the pieces in it, which an animation shows for its share of the loop.
//! Within it, each face repeats the keyframes of its action once a beat, so all beats share those. A cell
//! that changes is drawn once for each *spell* of beats in which it stays the same. A renderer that ignores the
//! style sheet, as all do when reduced motion is asked for, shows just the still.
//!
//! A class and its keyframes are named for all that they depend on, so pictures can share a page.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use grid_geom::markup::{Hex, Length};
use grid_geom::{Point, Side};

use super::pen::{BLUE, BOLD, INK, text_width, write_text};
use super::solid::{Face, Rotation, Solid, View};
use crate::picture::piece::{CUBE, Piece};
use crate::picture::timeline::{Action, Timeline};

pub(super) const STATUS_SIZE: f64 = 14.0;

const BEAT_MILLISECONDS: usize = 600;
/// A piece moves for this much of a beat, and rests for the remainder.
const MOVING_PERCENT: usize = 72;
/// The keyframes are shown as they are, since CSS cannot interpolate a face that turns edge-on.
const FRAMES: usize = 24;
const SHADE: [f64; 3] = [176.0, 192.0, 216.0];

/// The class of the still's arrows and pieces. A path fades while the die moves over it, and a start is hidden.
pub(super) const fn underlay_class(timeline: &Timeline) -> &'static str {
    if timeline.follows_path {
        "die-route"
    } else {
        "die-start"
    }
}

/// Opens a group that shows from one beat until another. A renderer that does not animate shows those that
/// start with the first.
pub(super) fn open_spell(
    out: &mut impl Write,
    spell: (usize, usize),
    timeline: &Timeline,
) -> fmt::Result {
    let hidden = if spell.0 == 0 {
        ""
    } else {
        " visibility=\"hidden\""
    };
    writeln!(
        out,
        "<g class=\"{}\"{hidden}>",
        spell_class(spell, timeline)
    )
}

fn spell_class((from, until): (usize, usize), timeline: &Timeline) -> String {
    format!("die-cells-{from}-{until}-{}", timeline.beats.len())
}

/// Writes the beats. `locate` gives the middle of a cell of a panel, and `status_at` where the cost goes.
pub(super) fn write(
    out: &mut impl Write,
    timeline: &Timeline,
    pitch: f64,
    status_at: (f64, f64),
    locate: impl Fn(usize, Point) -> (f64, f64),
) -> fmt::Result {
    write_style(out, timeline, pitch)?;
    for (index, beat) in timeline.beats.iter().enumerate() {
        let (count, delay) = (timeline.beats.len(), index * BEAT_MILLISECONDS);
        writeln!(
            out,
            "<g class=\"die-beat-{count}\" visibility=\"hidden\" style=\"animation-delay:{delay}ms\">"
        )?;
        write_text(out, status_at, STATUS_SIZE, BLUE, BOLD, &beat.status)?;
        let mut actors: Vec<_> = beat.actors.iter().collect();
        actors.sort_by_key(|(piece, action)| nearness(piece, *action));
        for (piece, action) in actors {
            write_piece(out, piece, *action, pitch, |point| {
                locate(beat.panel, point)
            })?;
        }
        out.write_str("</g>\n")?;
    }
    Ok(())
}

/// The viewer is to the south-east, so pieces are painted in the order of how far that way they are, halfway
/// through the beat. One that jumps passes over all the others.
fn nearness(piece: &Piece, action: Action) -> (bool, i64) {
    // Twice the `x - y` of its middle, plus a constant. On a strip the column may wrap.
    let south_east = |Piece { point, size, .. }: &Piece| {
        point
            .x
            .wrapping_sub(point.y)
            .wrapping_mul(2)
            .wrapping_add(size[0] as i64 - size[1] as i64)
    };
    (
        matches!(action, Action::Jump(_)),
        south_east(piece).wrapping_add(south_east(&action.applied_to(piece))),
    )
}

fn write_piece(
    out: &mut impl Write,
    piece: &Piece,
    action: Action,
    pitch: f64,
    locate: impl Fn(Point) -> (f64, f64),
) -> fmt::Result {
    let ((x, y), [to_east, to_north, _]) = (
        locate(piece.point),
        piece.size.map(|span| (span - 1) as f64 * pitch / 2.0),
    );
    write!(
        out,
        "<g transform=\"translate({} {})\" text-anchor=\"middle\"><g",
        Length(x + to_east),
        Length(y - to_north)
    )?;
    if let Action::Slide(to) | Action::Jump(to) = action {
        let (to_x, to_y) = locate(to);
        let (class, east, south) = (name(action), Length(to_x - x), Length(to_y - y));
        write!(
            out,
            " class=\"die-{class}\" style=\"--x:{east}px;--y:{south}px\""
        )?;
    }
    out.write_str(">\n")?;
    let solid = Solid {
        size: piece.size,
        pitch,
    };
    for side in Side::ALL {
        write_face(out, action, side, solid, piece.die.label(side))?;
    }
    out.write_str("</g></g>")
}

fn write_face(
    out: &mut impl Write,
    action: Action,
    side: Side,
    solid: Solid,
    label: &str,
) -> fmt::Result {
    let Some((face, degrees)) = Face::during(action, side) else {
        return Ok(());
    };
    if is_turn(action) {
        write!(out, "<g class=\"{}\">", face_class(action, side, solid))?;
    } else {
        write!(
            out,
            "<g style=\"{}\">",
            Pose(face.view(Rotation::new(action, 0.0), solid))
        )?;
    }
    let (width, height) = solid.measure(face);
    let [x, y, across, down] = [-width / 2.0, -height / 2.0, width, height].map(Length);
    write!(
        out,
        "<rect x=\"{x}\" y=\"{y}\" width=\"{across}\" height=\"{down}\" stroke=\"{INK}\" stroke-width=\"1.5\" stroke-linejoin=\"round\"/>",
    )?;
    if !label.is_empty() {
        let size = width * (0.86 / text_width(label, 1.0)).min(0.7);
        let attributes = match degrees {
            0 => BOLD.into(),
            _ => format!("{BOLD} class=\"die-label{degrees}\""),
        };
        write_text(out, (0.0, 0.36 * size), size, INK, &attributes, label)?;
    }
    out.write_str("</g>")
}

fn write_style(out: &mut impl Write, timeline: &Timeline, pitch: f64) -> fmt::Result {
    let beats = &timeline.beats;
    out.write_str("<style>@media (prefers-reduced-motion:no-preference){\n")?;
    let (count, share) = (beats.len(), 100.0 / beats.len() as f64);
    let shown = format!("0%{{visibility:visible}}{share:.6}%,to{{visibility:hidden}}");
    write_rule(out, &format!("die-beat-{count}"), count, "step-end", shown)?;
    let opacity = if timeline.follows_path { ".4" } else { "0" };
    write_rule(
        out,
        underlay_class(timeline),
        1,
        "step-end",
        format_args!("0%,to{{opacity:{opacity}}}"),
    )?;
    for &spell in timeline.spells.keys() {
        // A spell from the first beat has two keyframes at 0%, and CSS takes the later.
        let [from, until] = [spell.0, spell.1].map(|beat| share * beat as f64);
        let shown = format!(
            "0%{{visibility:hidden}}{from:.6}%{{visibility:visible}}{until:.6}%,to{{visibility:hidden}}"
        );
        write_rule(out, &spell_class(spell, timeline), count, "step-end", shown)?;
    }

    let (end, middle) = (MOVING_PERCENT, MOVING_PERCENT / 2);
    let arrived = format!("{end}%,to{{transform:translate(var(--x),var(--y))}}");
    write_rule(out, "die-slide", 1, "ease-out", &arrived)?;
    let aloft = "transform:translate(calc(var(--x)/2),calc(var(--y)/2 - 14px));opacity:.3";
    write_rule(
        out,
        "die-jump",
        1,
        "linear",
        format_args!("{middle}%{{{aloft}}}{arrived}"),
    )?;
    for degrees in [-90, 90, 180] {
        let turned = format!("{end}%,to{{transform:rotate({degrees}deg)}}");
        write_rule(
            out,
            &format!("die-label{degrees}"),
            1,
            "ease-in-out",
            turned,
        )?;
    }

    let mut written = Vec::new();
    for &(Piece { size, .. }, action) in beats.iter().flat_map(|beat| &beat.actors) {
        if is_turn(action) && !written.contains(&(action, size)) {
            written.push((action, size));
            let solid = Solid { size, pitch };
            Side::ALL
                .into_iter()
                .try_for_each(|side| write_face_rule(out, action, side, solid))?;
        }
    }
    out.write_str("}</style>\n")
}

fn write_face_rule(out: &mut impl Write, action: Action, side: Side, solid: Solid) -> fmt::Result {
    let Some((face, _)) = Face::during(action, side) else {
        return Ok(());
    };
    let mut keyframes = String::new();
    for frame in 0..=FRAMES {
        let time = frame as f64 / FRAMES as f64;
        let eased = time * time * (3.0 - 2.0 * time);
        let pose = Pose(face.view(Rotation::new(action, eased), solid));
        let held = if frame == FRAMES { ",to" } else { "" };
        write!(
            keyframes,
            "{}%{held}{{{pose}}}",
            frame * MOVING_PERCENT / FRAMES
        )?;
    }
    write_rule(
        out,
        &face_class(action, side, solid),
        1,
        "step-end",
        keyframes,
    )
}

/// A class that loops through its keyframes in so many beats.
fn write_rule(
    out: &mut impl Write,
    class: &str,
    beats: usize,
    timing: &str,
    keyframes: impl Display,
) -> fmt::Result {
    let duration = beats * BEAT_MILLISECONDS;
    writeln!(
        out,
        ".{class}{{animation:{class} {duration}ms {timing} infinite}}@keyframes {class}{{{keyframes}}}"
    )
}

const fn is_turn(action: Action) -> bool {
    matches!(action, Action::Roll(_) | Action::Spin { .. })
}

fn face_class(action: Action, side: Side, Solid { size, pitch }: Solid) -> String {
    let (action, [width, depth, height]) = (name(action), size);
    match size {
        CUBE => format!("die-{pitch}-{action}-{side}"),
        _ => format!("die-{pitch}-{width}x{depth}x{height}-{action}-{side}"),
    }
}

const fn name(action: Action) -> &'static str {
    match action {
        Action::Rest => "rest",
        Action::Roll(direction) => ["north", "east", "south", "west"][direction.index()],
        Action::Spin { is_clockwise: true } => "cw",
        Action::Spin { .. } => "ccw",
        Action::Slide(_) => "slide",
        Action::Jump(_) => "jump",
    }
}

/// Prints a face's place and colour as CSS. One that faces away shrinks to nothing.
struct Pose(Option<View>);

impl Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(View { matrix, brightness }) = self.0 else {
            return f.write_str("transform:scale(0)");
        };
        let [a, b, c, d, x, y] = matrix.map(Length);
        let fill = Hex(SHADE.map(|shade| (shade + (255.0 - shade) * brightness) as u8));
        write!(f, "transform:matrix({a},{b},{c},{d},{x},{y});fill:{fill}")
    }
}
