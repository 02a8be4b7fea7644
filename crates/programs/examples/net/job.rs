//! What the program is to do, decided once.

use cube_net::Scheme;

use crate::analyze::Analyze;
use crate::cases::Cases;
use crate::console::Failure;
use crate::fewest_moves::{FewestMoves, FewestMovesFlag};
use crate::flags::{Flags, Need, Needs};
use crate::memo::{self, Blindfold};
use crate::output::Form;
use crate::scramble::Scramble;
use crate::search::SearchFlags;
use crate::show::Show;
use crate::source::Source;
use crate::teach::Teach;

#[allow(clippy::large_enum_variant, reason = "a run has one job")]
pub(crate) enum Job {
    Scramble(Scramble),
    Cases(Cases),
    Analyze(Source, Analyze),
    Teach(Source, Teach),
    Blindfold(Source, Blindfold),
    FewestMoves(Source, FewestMoves),
    Show(Source, Show),
}

impl Job {
    pub(crate) fn take(flags: &mut Flags<'_>) -> Result<Self, Failure> {
        // For a job about a real cube, which timers scramble with white on top and green in front.
        let real_cubes = |flags: &mut Flags<'_>| Source::take(flags, Scheme::WCA);
        // So is a 2×2×2's first step, since it names a colour.
        let usual_scheme = match flags.peek::<SearchFlags>().goal_of_size_2()? {
            Some(_) => Scheme::WCA,
            None => Scheme::DEFAULT,
        };
        Ok(if let Some(own) = flags.choose(Need::Nothing) {
            Self::Scramble(Scramble::take(own, usual_scheme, flags)?)
        } else if let Some(own) = flags.choose(Need::SIZE_2_OR_3) {
            Self::Cases(Cases::take(own, flags)?)
        } else if let Some(own) = flags.choose(Need::SIZE_3) {
            Self::Analyze(real_cubes(flags)?, Analyze::take(own, flags)?)
        } else if let Some(own) = flags.choose(Need::SIZE_2_OR_3) {
            Self::Teach(real_cubes(flags)?, Teach::take(own, flags)?)
        } else if let Some(own) = flags.choose(memo::SIZES) {
            let source = real_cubes(flags)?;
            let job = Blindfold::take(own, source.dialect(), flags)?;
            Self::Blindfold(source, job)
        } else if let Some(FewestMovesFlag { .. }) = flags.choose(Need::SIZE_3) {
            Self::FewestMoves(real_cubes(flags)?, FewestMoves::take(flags)?)
        } else {
            Self::Show(Source::take(flags, usual_scheme)?, Show::take(flags)?)
        })
    }

    pub(crate) fn run(&self, needs: &Needs, form: Form) -> Result<(), Failure> {
        match self {
            Self::Scramble(job) => job.run(needs, form),
            Self::Cases(job) => job.run(needs, form),
            Self::Analyze(source, job) => source.run(job, needs, form),
            Self::Teach(source, job) => source.run(job, needs, form),
            Self::Blindfold(source, job) => source.run(job, needs, form),
            Self::FewestMoves(source, job) => source.run(job, needs, form),
            Self::Show(source, job) => source.run(job, needs, form),
        }
    }
}
