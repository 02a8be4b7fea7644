//! An animation as a web page. The script turns and draws the cube itself, so the page holds only
//! the first state, the moves and the words.
//!
//! The player is one custom element, `<cube-player>`, which starts whenever it enters a page. Inside it,
//! `moves.rs` and `script/moves.js` make the player of an algorithm or a solve, and `lesson.rs` and
//! `script/lesson.js` that of a lesson. The markup has no `style` or `on…` attribute, which a content
//! security policy would block.

mod lesson;
mod markup;
mod moves;
mod setup;

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use grid_geom::markup::Escaped;

use super::Animation;
use super::outline::Outline;

impl Animation {
    /// The script of every player, to serve as a file: see [`to_html_element`](Self::to_html_element).
    pub const PLAYER_SCRIPT: &'static str = concat!(
        "(() => {\n\"use strict\";\n",
        include_str!("script/cube.js"),
        include_str!("script/draw.js"),
        include_str!("script/pictogram.js"),
        include_str!("script/playback.js"),
        include_str!("script/viewer.js"),
        include_str!("script/page.js"),
        include_str!("script/moves.js"),
        include_str!("script/lesson.js"),
        include_str!("script/element.js"),
        "})();\n"
    );

    /// The style sheet of every player, to serve as a file: see [`to_html_element`](Self::to_html_element).
    pub const PLAYER_STYLE: &'static str =
        concat!(include_str!("style.css"), include_str!("lesson.css"));

    /// A whole HTML page with a player, which loads nothing else, and keeps its place in its address.
    ///
    /// The player of an algorithm has play and pause, a step each way, a slider and a choice of speed.
    /// It shows the hidden faces too, and the moves as they were written, where a click on one goes
    /// there. If they have times, it plays at that pace. A lesson's is
    /// [made for a beginner](crate::tutor#the-page).
    ///
    /// | To | Use |
    /// | --- | --- |
    /// | Play or pause | The space bar |
    /// | Step | ← and →, Home and End. In a lesson, ↑ and ↓ go by single turns |
    /// | Look round | Drag the cube, or use the arrow keys with Shift. Escape resets the view |
    pub fn to_html(&self) -> String {
        let (title, player) = (Escaped(self.name()), self.to_html_fragment());
        format!(
            "<!doctype html>\n<html lang=\"en\" class=\"cube-page\" data-cube-address>\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n</head>\n<body>\n{player}</body>\n</html>\n"
        )
    }

    /// The player with its style and script, to write into a page of your own. Any number can share
    /// one, and each takes the page's text colour.
    ///
    /// A player leaves your page's address alone, unless an element around it has the attribute
    /// `data-cube-address`. The first such player keeps its place there, as in `#step=5&turn=2`, beside
    /// any keys of your own.
    pub fn to_html_fragment(&self) -> String {
        format!(
            "<style>\n{}</style>\n{}<script>\n{}</script>\n",
            Self::PLAYER_STYLE,
            self.to_html_element(),
            Self::PLAYER_SCRIPT
        )
    }

    /// The [fragment](Self::to_html_fragment) without its style and script, for a page that loads those
    /// as files. It then also works when it is set by `innerHTML`, and under a content security policy
    /// such as `default-src 'self'`.
    ///
    /// ```
    /// use cube_net::{CubeN, picture::Animation};
    ///
    /// let player = Animation::new(&CubeN::solved(3)?, &"[R, U]".parse()?)?.to_html_element();
    /// let head = r#"<link rel="stylesheet" href="player.css"><script src="player.js"></script>"#;
    /// let files = [
    ///     ("index.html", &*format!("<!doctype html><meta charset=utf-8>{head}{player}")),
    ///     ("player.css", Animation::PLAYER_STYLE),
    ///     ("player.js", Animation::PLAYER_SCRIPT),
    /// ];
    /// assert!(files[0].1.len() < 4_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_html_element(&self) -> String {
        let mut html = String::new();
        self.write_element(&mut html)
            .expect("a string takes any text");
        html
    }

    fn write_element(&self, out: &mut String) -> fmt::Result {
        let kind = match self.outline {
            Outline::Lesson(_) => "cube-lesson",
            _ => "cube-moves",
        };
        write!(
            out,
            "<cube-player class=\"cube-player {kind}\" role=\"region\" aria-label=\"{}\" data-setup='",
            Escaped(self.name())
        )?;
        self.write_setup(out)?;
        out.push_str("'>\n");
        match &self.outline {
            Outline::Lesson(walkthrough) => self.write_lesson(out, walkthrough)?,
            _ => self.write_moves_player(out)?,
        }
        out.write_str("</cube-player>\n")
    }
}
