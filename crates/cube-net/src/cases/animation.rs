//! A solve as a cube that turns.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::analysis::Analysis;
use super::stage::Stage;
use crate::appearance::Scheme;
use crate::picture::animation::outline::{Chapter, Outline};
use crate::picture::{Animation, AnimationError};

/// With the feature `animation`.
impl Analysis {
    /// The solve as a cube that turns, in these colours. Its [player](Animation::to_html) shows it
    /// as it was written, stage by stage, and plays a timed solve at its own pace.
    ///
    /// # Errors
    ///
    /// If the solve is past [`Animation::max_moves`].
    pub fn animation(&self, scheme: Scheme) -> Result<Animation, AnimationError> {
        let Some(written) = &self.written else {
            let moves = self.last().map_or(0, Stage::end) + self.rest().len();
            return Err(AnimationError::TooManyMoves {
                moves: moves as u64,
                limit: Animation::max_moves(3),
            });
        };
        let chapter = |stage: &Stage| {
            let (title, text) = stage.label_and_caption();
            Chapter {
                title,
                text,
                start: stage.start(),
            }
        };
        let mut chapters: Vec<Chapter> = self.iter().map(chapter).collect();
        chapters.extend(self.rest().first().map(|_| Chapter {
            title: self.label_of_rest().into(),
            text: String::new(),
            start: self.last().map_or(0, Stage::end),
        }));
        let animation = Animation::new(&self.scrambled().into(), written)?
            .with_scheme(scheme)
            .with_title(format!("A {} solve", self.method()));
        let summary = self.summary();
        Ok(animation.with_outline(Outline::Solve { summary, chapters }))
    }
}
