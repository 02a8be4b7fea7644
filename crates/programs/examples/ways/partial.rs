//! The patterns that may have left a partial smudge.

use std::io::Write;

use programs::console::{self, Failure, Outputs};
use unlock_pattern::{Clue, Lock};

use crate::args::Args;
use crate::job::Job;
use crate::limits::Limit;
use crate::{draw, guess, list, print, progress, results};

pub(crate) fn write(
    out: &mut impl Write,
    outputs: &mut Outputs,
    args: &Args,
    lock: Lock,
    job: Job,
) -> Result<(), Failure> {
    let input = args.input()?;
    let (smudge, notation) = (list::shape(args, lock, &input)?, args.notation_of(&input));
    let clean = list::shape(args, lock, args.clean.as_deref().unwrap_or_default())?;
    if smudge.is_empty() && clean.is_empty() {
        console::remark("note: the input has no strokes, so every pattern fits");
    }
    let guesser = match job {
        Job::RankedSmudge => Some((guess::model(args, lock)?, guess::attacker(args, lock)?)),
        _ => None,
    };
    let clean = clean.strokes().map(|(a, b)| Clue::NotCovers(a, b));
    let clues = smudge.clues().chain(clean);
    let clues = clues.chain(args.max_length.map(Clue::MaxLength));
    let candidates = progress::while_spinning("counting", || lock.candidates(clues));
    let candidates = candidates.map_err(Failure::new)?;
    draw::show(out, outputs, args, notation, || Ok(smudge.picture()))?;

    if job == Job::CountSmudge {
        return results::counts(out, args, &candidates.count_by_length(), lock);
    }
    let (most, count) = (args.most_patterns(), candidates.count());
    let is_cut_short = if let Some((model, attacker)) = &guesser {
        let mut guesses = attacker
            .guesses_among(model, &candidates)
            .map_err(Failure::new)?;
        guess::list(out, args, &mut guesses, most, notation)?;
        // A blocklist may leave fewer than the count.
        count > most as u128 && (args.blocklist.is_none() || guesses.next().is_some())
    } else {
        results::patterns(out, args, candidates.iter().take(most), notation)?;
        count > most as u128
    };
    if is_cut_short {
        let cause = format!(
            "the list is incomplete: {} patterns fit this smudge",
            print::grouped(count)
        );
        args.cut_short(Limit::Patterns, cause)?;
    } else if count == 0 {
        console::remark("no pattern fits this smudge");
    }
    Ok(())
}
