//! How a lesson or a blindfold execution is printed and saved.

use std::fmt::Display;

use cube_net::Sheet;
use cube_net::picture::Animation;
use serde::Serialize;

use crate::console::{self, Failure};
use crate::files::Files;
use crate::files::Format::{Html, Svg};
use crate::flags::{Flags, Need};
use crate::look::NoNetFlag;
use crate::output::{Output, Record};

#[derive(Default)]
pub(crate) struct StepsOutput {
    pub(crate) files: Files,
    is_animated: bool,
    prints_pictures: bool,
}

impl StepsOutput {
    pub(crate) fn take(flags: &mut Flags<'_>) -> Result<Self, Failure> {
        let files = Files::take(flags, &[Svg, Html])?;
        Ok(Self {
            is_animated: files.take_animate(flags)?,
            prints_pictures: !flags.take::<NoNetFlag>(Need::Nothing).no_net && files.is_empty(),
            files,
        })
    }

    /// For a job that has no steps after all. Its text has no net, so `--no-net` is granted as it stands.
    pub(crate) fn take_for_text(flags: &mut Flags<'_>) -> Self {
        flags.take::<NoNetFlag>(Need::Nothing);
        Self::default()
    }

    /// Saves the steps' files, and makes the steps the record's body under `name`.
    ///
    /// A page is always the player. An SVG is the sheet, or with `--animate` a loop. A terminal gets the
    /// sheet too, or where no pictures are to be printed, the steps as they print.
    pub(crate) fn record<T: Serialize + Display>(
        &self,
        output: &mut Output,
        (name, steps): (&str, &T),
        sheet: fn(&T) -> Sheet<'static>,
        animation: fn(&T) -> Animation,
    ) -> Result<Record, Failure> {
        let outputs = &mut output.files;
        if self.is_animated {
            (self.files).save_animation(outputs, animation(steps), &[Svg, Html])?;
        } else if !self.files.is_empty() {
            self.files.save_sheet(outputs, sheet(steps), &[Svg])?;
            (self.files).save_animation(outputs, animation(steps), &[Html])?;
        }
        outputs.finish()?;
        let mut record = output.record();
        record.set_body(name, steps, || match self.prints_pictures {
            true => console::drawing(|| sheet(steps).to_ansi(), || sheet(steps).to_text()),
            false => steps.to_string(),
        });
        Ok(record)
    }
}
