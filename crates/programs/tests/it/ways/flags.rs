//! No flag is silently ignored.

use super::{STUDY, fed, ways};

/// Each job, by a letter for the table below.
const JOBS: [(char, &str); 9] = [
    ('l', "0-2-4-7"),
    ('p', "--partial 0-2-5-8"),
    ('k', "--partial 0-2-5-8 --rank"),
    ('n', "--partial 0-2-5-8 --count"),
    ('c', "--count"),
    ('r', "--report 01247"),
    ('t', "--table"),
    ('s', "--study"),
    ('g', "--guesses 5"),
];

#[test]
fn a_flag_changes_what_a_job_does_or_is_refused() {
    for (flag, jobs_that_take_it) in [
        (&["--set"][..], "lpkg"),
        (&["--json"], "lpkncrtsg"),
        (&["--clean=8-7"], "pkn"),
        (&["--max-length=6"], "pkn"),
        (&["--column=a"], "ts"),
        (&["--counts=a"], ""),
        (&["--no-counts"], ""),
        (&["--groups=a"], ""),
        (&["--seed=1"], "s"),
        (&["--train", STUDY], "pkrtsg"),
        (&["--order=1"], "s"),
        (&["--folds=2"], "s"),
        (&["--blocklist", STUDY], "krtsg"),
        (&["--keypad"], "lpknrtsg"),
        (&["--svg=-"], "lpkrs"),
        (&["--animate=-"], "lr"),
        (&["--shape-only"], ""),
        (&["--shape-only", "--draw"], "lr"),
        (&["--title=a"], "s"),
        (&["--max-patterns=1"], "lpkr"),
        (&["--max-guesses=1"], "rts"),
        (&["--max-steps=1"], "lkrtsg"),
    ] {
        for (letter, job) in JOBS {
            let job = Vec::from_iter(job.split(' '));
            let run = |args: &[&str]| fed(args, b"0125\n0125\n01258\n0124\n05163\n");
            let flagged = run(&[&job, flag].concat());
            let is_refused = flagged.code == 1 && flagged.err.contains("would do nothing here");
            assert_eq!(
                is_refused,
                !jobs_that_take_it.contains(letter),
                "{job:?} {flag:?}"
            );
            assert!(
                is_refused || flagged.out != run(&job).out,
                "{job:?} {flag:?}"
            );
        }
    }
}

#[test]
fn a_refusal_says_what_is_needed() {
    for (args, cause) in [
        (&["--count", "01"][..], "only with --partial"),
        (&["--guesses=1", "--file=a"], "--guesses reads none"),
        (&["--table", "0125"], "read a --file"),
        (&["--rank", "12"], "it needs --partial"),
        (&["--train", STUDY, "12"], "--guesses"),
        (
            &["--guesses=5", "--train", STUDY, "--order=9"],
            "1 to 8, not 9",
        ),
        (&["--study", "-f", STUDY, "--folds=1"], "2 folds or more"),
        (&["--study", "--train", "-"], "can be standard input"),
        (&["--partial", "--size", "5x5", "0-1"], "up to 20 dots"),
    ] {
        let ended = ways(args);
        assert!(ended.code == 1 && ended.out.is_empty(), "{args:?}");
        assert!(ended.err.contains(cause), "{args:?}: {}", ended.err);
    }
}
