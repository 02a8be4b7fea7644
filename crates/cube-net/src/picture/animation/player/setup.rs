//! What the script needs to turn and draw the cube: the `Setup` of `script/cube.js`, as JSON.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use grid_geom::Side;
use grid_geom::markup::{Escaped, Hex, Length};

use crate::arrays::MapCopy;
use crate::picture::animation::Animation;
use crate::picture::paint::{StickerStyles, ink_on};

/// The fewest milliseconds in which a move of a timed solve can still be seen.
const QUICKEST_TIMED: u64 = 70;
/// The milliseconds for a move whose length is not known: the first, or one with no time, such as a rotation.
const UNTIMED: u64 = 220;

impl Animation {
    /// It holds no text of the caller's but the colours' letters, which are A to Z.
    pub(super) fn write_setup(&self, out: &mut String) -> fmt::Result {
        let colors = StickerStyles::new(self.scheme, |rgb, _| Hex(rgb));
        let [yaw, pitch] = [self.camera.yaw.0, self.camera.pitch.0].map_copy(Length);
        write!(
            out,
            "{{\"size\":{},\"yaw\":{yaw},\"pitch\":{pitch},\"colors\":[",
            self.start.size()
        )?;
        for side in Side::ALL {
            write!(out, "\"{}\",", colors.of(Some(side)))?;
        }
        write!(out, "\"{}\"],\"letters\":[", colors.of(None))?;
        for side in Side::ALL.into_iter().filter(|_| self.has_letters) {
            let (color, comma) = (
                self.scheme.color(side),
                if side == Side::Up { "" } else { "," },
            );
            write!(
                out,
                "{comma}[\"{}\",\"{}\"]",
                color.letter(),
                Hex(ink_on(color.rgb()))
            )?;
        }
        out.push_str("],\"stickers\":\"");
        out.extend(
            self.start
                .stickers()
                .map(|(home, is_hidden)| char::from(b'0' + if is_hidden { 6 } else { home as u8 })),
        );
        write!(out, "\",\"durations\":{:?},\"beats\":[", self.durations())?;
        for (index, beat) in self.beats.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            let (name, axis) = (Escaped(beat.name()), beat.motion.axis as u8);
            write!(out, "{comma}[\"{name}\",{axis}")?;
            for slab in &beat.motion.slabs {
                write!(out, ",{},{}", slab.layers.end, slab.quarters)?;
            }
            out.push(']');
        }
        out.write_str("]}")
    }

    pub(super) fn is_timed(&self) -> bool {
        self.beats.iter().any(|beat| beat.millis.is_some())
    }

    /// In a timed solve, each beat's milliseconds with the pause before it. A beat that would be too
    /// quick to see ends late, and the next pause makes up for that.
    fn durations(&self) -> Vec<u64> {
        if !self.is_timed() {
            return Vec::new();
        }
        // When the last beat ended, by the solve's clock. That starts with its first time.
        let mut clock = None::<u64>;
        let duration = |end: Option<u64>| {
            let duration = match end.zip(clock) {
                Some((end, start)) => end.saturating_sub(start).max(QUICKEST_TIMED),
                None => UNTIMED,
            };
            clock = clock.map(|start| start.saturating_add(duration)).or(end);
            duration
        };
        let ends = self.beats.iter().map(|beat| beat.millis);
        ends.map(duration).collect()
    }
}
