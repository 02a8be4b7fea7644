//! An animation as an SVG that loops, by CSS alone.
//!
//! Each beat is a group with the whole cube in it, which shows only for its own time. In a parallel
//! projection a flat side stays flat, so each turning side is drawn once and moved by a transform:
//!
//! - A side across the axis only spins, within a fixed squashing.
//! - A side along the axis keeps its direction along it. It shifts, leans and narrows, to nothing
//!   while it faces away.
//!
//! Those transforms depend only on the axis, the turn and the side, so all beats share their
//! keyframes, each with a delay of its own. Without animation only the still start shows.
//!
//! A side's outline narrows with it. `vector-effect: non-scaling-stroke` would keep its width, but on a
//! side that has narrowed to nothing it stalls Chromium for seconds.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::iter::once;

use grid_geom::markup::{self, Escaped, Hex, Length};
use grid_geom::{Axis, Direction, Side, Turn};
use smallvec::SmallVec;

use super::outline::Outline;
use super::{Animation, Beat, LEAD_IN, LEAD_OUT, REST, eased};
use crate::appearance::{Net, Scheme};
use crate::arrays::MapCopy;
use crate::cubes::CubeN;
use crate::hashing::hash;
use crate::names::place::Place;
use crate::picture::paint::{DARK, RIM, StickerStyles};
use crate::picture::scene::{BORDER, INSET, PITCH, Panel, RIM_WIDTH, STICKER_RADIUS};
use crate::picture::solid::{Camera, EDGE_ON, Motion, Slab, extent, side_of};
use crate::picture::svg::Factor;
use crate::picture::vec2::{Vec2, xy};

/// The keyframes for each quarter turn. Between two, a corner strays by a 140th of the cube's width.
const SAMPLES_PER_QUARTER: u32 = 10;
/// The room under the cube for the name of the move.
const CAPTION: f64 = 0.14;
/// The room under that, in a lesson, for how the cube is held.
const HOLD_CAPTION: f64 = 0.09;

/// What a set of keyframes is for: a beat's length, and then a slab's axis, turn and side.
type Track = (u32, Option<(Axis, i8, Side)>);

impl Animation {
    /// The moves as an SVG that loops, with each move's name under the cube, and in a lesson how it is held.
    ///
    /// It has no script, so it plays in an `<img>` and so in a README. It shows the start where
    /// reduced motion is asked for, and in a renderer that does not animate. Any number can be
    /// inlined in one page. A move of the 3×3×3 takes about 5 kB.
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
        let total = LEAD_IN
            + self
                .beats
                .iter()
                .map(|beat| beat.turning_millis() + REST)
                .sum::<u32>()
            + LEAD_OUT;
        let (size, camera) = (self.start.size(), self.camera);
        // Two pictures in one page share a style only if it is the same for both.
        let settings = [
            total.into(),
            size as u64,
            camera.yaw.0.to_bits(),
            camera.pitch.0.to_bits(),
        ];
        let prefix = format!(
            "c{:06x}",
            settings.into_iter().fold(0, |all, next| hash(all ^ next)) >> 40
        );
        let mut writer = Writer {
            camera,
            size,
            total,
            prefix,
            tracks: Vec::new(),
            fills: StickerStyles::new(self.scheme, |rgb, _| format!("{}", Hex(rgb))),
        };

        let is_lesson = matches!(self.outline, Outline::Lesson(_));
        let side = extent(size);
        let height = side * (1.0 + CAPTION + if is_lesson { HOLD_CAPTION } else { 0.0 });
        markup::write_svg(out, (side, height), self.name(), |out| {
            let (mut cube, mut clock) = (self.start.clone(), 0);
            // The start and the end are drawn as beats too, so that their outline is the same.
            let still = Beat {
                motion: Motion::rest(size),
                moves: SmallVec::new(),
                millis: None,
            };
            let turns = self
                .beats
                .iter()
                .map(|beat| (beat, beat.turning_millis() + REST));
            for (beat, millis) in once((&still, LEAD_IN))
                .chain(turns)
                .chain([(&still, LEAD_OUT)])
            {
                writer.open_group(out, clock, millis)?;
                writer.write_cube(out, beat, &cube.to_net())?;
                write_caption(out, side, [0.7 * CAPTION, 0.8 * CAPTION], &beat.name())?;
                beat.make(&mut cube);
                if is_lesson {
                    let line = [CAPTION + 0.6 * HOLD_CAPTION, 0.6 * HOLD_CAPTION];
                    write_caption(out, side, line, &hold_of(&cube, self.scheme))?;
                }
                out.write_str("</g>\n")?;
                clock += millis;
            }
            writer.write_style(out)
        })
    }
}

/// Such as "yellow on top, red in front".
fn hold_of(cube: &CubeN, scheme: Scheme) -> String {
    let net = cube.to_net();
    let [top, front] = [Side::Up, Side::Front].map(|face| {
        let home = net.home_at(Place::center(face, cube.size()));
        home.map(|home| scheme.color(home).name())
            .unwrap_or_default()
    });
    format!("{top} on top, {front} in front")
}

/// A line under the cube, with its baseline and the size of its font as shares of the cube's `side`.
fn write_caption(
    out: &mut impl Write,
    side: f64,
    [baseline, font]: [f64; 2],
    text: &str,
) -> fmt::Result {
    let [x, y, font] = [0.5, 1.0 + baseline, font].map_copy(|share| Length(side * share));
    write!(
        out,
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{font}\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#7b828e\">{}</text>",
        Escaped(text)
    )
}

struct Writer {
    camera: Camera,
    size: usize,
    /// The milliseconds of one loop.
    total: u32,
    prefix: String,
    /// Sorted, and each once.
    tracks: Vec<Track>,
    fills: StickerStyles<String>,
}

/// How a side along the axis lies, in a frame whose `x` runs along the axis on the picture.
struct Lean {
    shift: Vec2,
    /// A step across the side, in the direction of the turn.
    across: Vec2,
    is_shown: bool,
}

impl Writer {
    fn name_of(&self, (millis, side): Track) -> String {
        match side {
            None => format!("{}-{millis}", self.prefix),
            Some((axis, quarters, face)) => format!(
                "{}-{millis}-{}{}{}",
                self.prefix,
                axis as u8,
                quarters + 2,
                face.index()
            ),
        }
    }

    fn class(&mut self, track: Track) -> String {
        if let Err(place) = self.tracks.binary_search(&track) {
            self.tracks.insert(place, track);
        }
        self.name_of(track)
    }

    /// Opens a group that shows for so many milliseconds. Without animation, only the first shows.
    fn open_group(&mut self, out: &mut impl Write, start: u32, millis: u32) -> fmt::Result {
        let hidden = if start > 0 {
            " visibility=\"hidden\""
        } else {
            ""
        };
        writeln!(
            out,
            "<g class=\"{}\" style=\"--start:{start}ms\"{hidden}>",
            self.class((millis, None))
        )
    }

    fn write_cube(&mut self, out: &mut impl Write, beat: &Beat, net: &Net) -> fmt::Result {
        let (axis, millis) = (beat.motion.axis, beat.turning_millis());
        let (mut outline, mut cube) = (String::new(), String::new());
        for slab in beat.motion.back_to_front(self.camera) {
            // Each side's plastic reaches a little over its neighbours, so all stickers come after it.
            let (mut plastic, mut stickers) = (String::new(), String::new());
            for face in Side::ALL {
                let Some((placing, closing, panel, has_stickers)) =
                    self.place(slab, axis, face, millis)
                else {
                    continue;
                };
                let [left, right, top, bottom] = [
                    panel.columns.start,
                    panel.columns.end,
                    panel.rows.start,
                    panel.rows.end,
                ]
                .map_copy(|line| line as f64 * PITCH);
                for out in [&mut outline, &mut plastic] {
                    write!(
                        out,
                        "{placing}<path d=\"M{left} {top}H{right}V{bottom}H{left}Z\"/>{closing}"
                    )?;
                }
                if has_stickers {
                    stickers += &placing;
                    self.write_stickers(&mut stickers, &panel, net)?;
                    stickers += closing;
                }
            }
            let dark = Hex(DARK);
            writeln!(
                cube,
                "<g fill=\"{dark}\" stroke=\"{dark}\" stroke-width=\"{BORDER}\">{plastic}</g>{stickers}"
            )?;
        }
        let rim = BORDER + 2.0 * RIM_WIDTH;
        writeln!(
            out,
            "<g stroke-linejoin=\"round\" stroke-width=\"{}\" fill=\"currentColor\" stroke=\"currentColor\">\
             <g fill=\"none\" stroke=\"{}\" stroke-width=\"{rim}\">{outline}</g>\n{cube}</g>",
            2.0 * STICKER_RADIUS,
            Hex(RIM)
        )
    }

    /// The groups that put a side's own coordinates in place and the tags that close them, unless the
    /// side never shows.
    fn place(
        &mut self,
        slab: &Slab,
        axis: Axis,
        face: Side,
        millis: u32,
    ) -> Option<(String, &'static str, Panel, bool)> {
        let at_rest = self.camera.basis(axis, 0.0);
        let (panel, has_stickers) = side_of(slab, axis, face, self.size, at_rest);
        let is_shown = match slab.quarters != 0 && face.axis() != axis {
            true => {
                samples(slab.quarters).any(|(_, degrees)| self.lean(axis, face, degrees).is_shown)
            }
            false => at_rest.facing(face) > EDGE_ON,
        };
        if !is_shown {
            return None;
        }
        if slab.quarters == 0 {
            return Some((
                format!(
                    "<g transform=\"{}\">",
                    Matrix(panel.across, panel.down, panel.origin)
                ),
                "</g>",
                panel,
                has_stickers,
            ));
        }
        let half = self.size as f64 * PITCH / 2.0;
        let (outer, inner) = if face.axis() == axis {
            (
                Matrix(panel.across, panel.down, panel.on_picture(xy(half, half))),
                Matrix(xy(1.0, 0.0), xy(0.0, 1.0), xy(-half, -half)),
            )
        } else {
            // The side's own `x` and `y` are each along the axis or across it.
            let (along, length) = self.direction_of(axis);
            let part = |direction| {
                let towards = face.neighbor(direction);
                let sign = |side: Side| {
                    f64::from(i8::from(towards == side) - i8::from(towards == side.opposite()))
                };
                xy(length * sign(axis.side()), sign(ahead_of(face, axis)))
            };
            let [across, down] = [Direction::East, Direction::South].map_copy(part);
            let middle = xy(1.0, 1.0) * (extent(self.size) / 2.0);
            (
                Matrix(along, along.turned(), middle),
                Matrix(across, down, (across + down) * -half),
            )
        };
        let class = self.class((millis, Some((axis, slab.quarters, face))));
        Some((
            format!("<g transform=\"{outer}\"><g class=\"{class}\"><g transform=\"{inner}\">"),
            "</g></g></g>",
            panel,
            has_stickers,
        ))
    }

    /// One path for each colour. A sticker is a smaller square with a round stroke.
    fn write_stickers(&self, out: &mut String, panel: &Panel, net: &Net) -> fmt::Result {
        const SIDE: f64 = PITCH - 2.0 * (INSET + STICKER_RADIUS);
        for home in Side::ALL.map_copy(Some).into_iter().chain([None]) {
            let mut places = panel
                .places()
                .filter(|&place| net.home_at(place) == home)
                .peekable();
            if places.peek().is_some() {
                write!(out, "<path color=\"{}\" d=\"", self.fills.of(home))?;
                for corner in places
                    .map(|place| panel.sticker_start(place) + xy(STICKER_RADIUS, STICKER_RADIUS))
                {
                    write!(
                        out,
                        "M{0} {1}h{2}v{2}h-{2}z",
                        corner.x as u32, corner.y as u32, SIDE as u32
                    )?;
                }
                *out += "\"/>";
            }
        }
        Ok(())
    }

    /// The direction of an axis on the picture, and the length there of a step along it.
    fn direction_of(&self, axis: Axis) -> (Vec2, f64) {
        let step = self.camera.basis(axis, 0.0).step(axis.side());
        let length = step.length();
        (
            if length > EDGE_ON {
                step.unit()
            } else {
                xy(1.0, 0.0)
            },
            length,
        )
    }

    fn lean(&self, axis: Axis, face: Side, degrees: f64) -> Lean {
        let (basis, (along, _)) = (self.camera.basis(axis, degrees), self.direction_of(axis));
        let in_frame = |step: Vec2| xy(step.dot(along), step.dot(along.turned()));
        Lean {
            shift: in_frame(basis.step(face)) * (self.size as f64 * PITCH / 2.0),
            across: in_frame(basis.step(ahead_of(face, axis))),
            is_shown: basis.facing(face) > EDGE_ON,
        }
    }

    fn write_style(&self, out: &mut impl Write) -> fmt::Result {
        out.write_str("<style>@media (prefers-reduced-motion:no-preference){\n")?;
        // Enough decimals to tell one millisecond from the next.
        let decimals = self.total.ilog10() as usize;
        let percent = |millis: f64| 100.0 * millis / f64::from(self.total);
        for &track @ (millis, side) in &self.tracks {
            let (name, total) = (self.name_of(track), self.total);
            let Some((axis, quarters, face)) = side else {
                // Each lasts a moment into the next, which then looks the same, so that no gap shows.
                let end = percent(f64::from(millis + 2));
                writeln!(
                    out,
                    ".{name}{{animation:{name} {total}ms step-end var(--start) infinite}}@keyframes {name}{{0%{{visibility:visible}}{end:.decimals$}%,100%{{visibility:hidden}}}}"
                )?;
                continue;
            };
            write!(
                out,
                ".{name}{{animation:{name} {total}ms linear var(--start) infinite}}@keyframes {name}{{"
            )?;
            let samples: Vec<_> = samples(quarters).collect();
            let is_seen = |&(_, degrees): &(f64, f64)| {
                face.axis() == axis || self.lean(axis, face, degrees).is_shown
            };
            for (nth, &(share, degrees)) in samples.iter().enumerate() {
                // While a side faces away, it needs no keyframes between the first and the last.
                let around = samples.get(nth.wrapping_sub(1)..nth + 2);
                if around.is_some_and(|around| !around.iter().any(is_seen)) {
                    continue;
                }
                write!(
                    out,
                    "{:.decimals$}%{}{{transform:",
                    percent(share * f64::from(millis)),
                    if share == 1.0 { ",100%" } else { "" }
                )?;
                if face.axis() == axis {
                    write!(
                        out,
                        "rotate({}deg)}}",
                        Length(if face == axis.side() {
                            -degrees
                        } else {
                            degrees
                        })
                    )?;
                } else {
                    let Lean {
                        shift,
                        across,
                        is_shown,
                    } = self.lean(axis, face, degrees);
                    let (width, lean) = (
                        Factor(if is_shown { across.y } else { 0.0 }),
                        Length(libm::atan(across.x).to_degrees()),
                    );
                    write!(
                        out,
                        "translate({}px,{}px)scaleY({width})skewX({lean}deg)}}",
                        Length(shift.x),
                        Length(shift.y)
                    )?;
                }
            }
            out.write_str("}\n")?;
        }
        out.write_str("}</style>\n")
    }
}

/// The side that a face along an axis comes to, by a quarter turn.
fn ahead_of(face: Side, axis: Axis) -> Side {
    face.turned(axis.side(), Turn::Clockwise)
}

/// The keyframes of a turn: each share of its time, and the degrees turned by then.
fn samples(quarters: i8) -> impl Iterator<Item = (f64, f64)> {
    let count = SAMPLES_PER_QUARTER * u32::from(quarters.unsigned_abs());
    let shares = (0..=count).map(move |sample| f64::from(sample) / f64::from(count));
    shares.map(move |share| (share, 90.0 * f64::from(quarters) * eased(share)))
}

/// Where `x`, `y` and the origin go.
struct Matrix(Vec2, Vec2, Vec2);

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = [self.0.x, self.0.y, self.1.x, self.1.y].map(Factor);
        write!(
            f,
            "matrix({a} {b} {c} {d} {} {})",
            Length(self.2.x),
            Length(self.2.y)
        )
    }
}
