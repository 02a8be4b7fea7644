//! Tables, reports and guesses from a study.

use unlock_pattern::study::Attacker;
use unlock_pattern::{Corpus, Lock, Model, Pattern, Shape};

use super::{STUDY, fed, ways};

fn synthetic_study() -> Corpus {
    let text = std::fs::read_to_string(STUDY).unwrap();
    Corpus::new(
        Lock::ANDROID,
        text.lines().map(|line| line.parse().unwrap()),
    )
    .unwrap()
}

fn lines(guesses: impl Iterator<Item = Pattern>) -> String {
    guesses.take(20).map(|guess| format!("{guess}\n")).collect()
}

/// The flags that choose each kind of model, and the model.
fn both_kinds() -> [(&'static [&'static str], Model); 2] {
    [
        (
            &["--train", STUDY],
            Model::train(&synthetic_study(), 3).unwrap(),
        ),
        (&[], Model::without_study(Lock::ANDROID)),
    ]
}

#[test]
fn the_report_on_a_study() {
    let ended = ways(&["--study", "--file", STUDY]);
    assert_eq!(
        (&*ended.out, &*ended.err),
        (include_str!("../../cases/study_report.txt"), "")
    );

    let (corpus, attacker) = (synthetic_study(), Attacker::new().with_guess_limit(2_000));
    for (flags, outcome) in [
        (
            &["--train", STUDY][..],
            attacker.attack(&Model::train(&corpus, 3).unwrap(), &corpus),
        ),
        (
            &["--order=2", "--folds=5", "--seed=7"],
            attacker.clone().with_seed(7).cross_validate(&corpus, 2, 5),
        ),
    ] {
        let (report, outcome) = (
            ways(&[&["--study", "--file", STUDY], flags].concat()).out,
            outcome.unwrap(),
        );
        let rate = 100.0 * outcome.success_rate(100).unwrap();
        assert!(
            report.contains(&format!(" {rate:.1}%\n  1,000 guesses")),
            "{report}"
        );
        assert!(
            report.contains(&format!(
                " {:.2}\n  50%",
                outcome.guesswork_bits(0.2).unwrap()
            )),
            "{report}"
        );
    }
    let short = ways(&["--study", "--file", STUDY, "--max-guesses=100"]).out;
    assert_eq!(short.matches("not reached in 100 guesses").count(), 1);
    assert!(
        fed(&["--study"], b"0125\n")
            .out
            .contains("Model: the one without a study")
    );
}

#[test]
fn a_study_with_a_bad_line_or_none_gets_no_figures() {
    for (input, cause) in [
        ("pattern\n0125\n", "use --column NAME"),
        ("\n", "at least one pattern"),
    ] {
        let ended = fed(&["--study"], input.as_bytes());
        assert!(ended.code == 1 && ended.out.is_empty() && ended.err.contains(cause));
    }
}

#[test]
fn either_model_lists_ranks_and_numbers_guesses() {
    for (flags, model) in both_kinds() {
        let run = |args: &[&str], input: &str| fed(&[args, flags].concat(), input.as_bytes()).out;
        assert_eq!(run(&["--guesses", "20"], ""), lines(model.guesses()));

        let candidates = "2-4".parse::<Shape>().unwrap().candidates().unwrap();
        let ranked = run(&["--partial", "--rank", "2-4", "--max-patterns", "20"], "");
        assert_eq!(ranked, lines(model.guesses_among(&candidates).unwrap()));

        let number = model.guess_number(&"8521".parse().unwrap(), 999).unwrap();
        assert!(run(&["--report", "8521"], "").contains(&format!("guess number {number}, ")));
        let table = run(&["--table", "--max-guesses=999"], "05163\n8521\n");
        let last_cells = table.lines().map(|row| row.rsplit(',').next().unwrap());
        assert!(
            last_cells.eq(["guess_number", ">999", &number.to_string()]),
            "{table}"
        );
    }
}

#[test]
fn the_attacker_knows_the_policy() {
    let [(train, model), _] = both_kinds();
    let long = model.guesses().filter(|guess| guess.dots().len() >= 6);
    assert_eq!(
        ways(&[&["--guesses=20", "--min-length=6"], train].concat()).out,
        lines(long)
    );

    for (flags, model) in both_kinds() {
        let blocklist = lines(model.guesses());
        let run = |args: &[&str]| {
            fed(
                &[args, flags, &["--blocklist=-"]].concat(),
                blocklist.as_bytes(),
            )
            .out
        };
        assert_eq!(run(&["--guesses=20"]), lines(model.guesses().skip(20)));
        let [first, next] = [0, 20].map(|index| model.guesses().nth(index).unwrap().to_string());
        assert!(run(&["--report", &next]).contains("guess number 1, "));
        assert!(run(&["--report", &first]).contains("it is blocked"));
        assert!(run(&["--table", "-f", STUDY, "--max-guesses=9"]).contains(",blocked\n"));
        assert!(run(&["--study", "-f", STUDY]).contains("by --blocklist: "));
    }
}

#[test]
fn a_search_that_gives_up_says_so() {
    for (job, shown) in [
        (&["--guesses=9"][..], ""),
        (&["--report", "8521"], "guess number unknown"),
        (&["--study", "-f", STUDY], "unknown\n"),
        (&["--table", "-f", STUDY], "weak,\n"),
    ] {
        let ended = ways(&[job, &["--train", STUDY, "--max-steps=5"]].concat());
        assert!(
            ended.code == 0 && ended.out.contains(shown),
            "{job:?}: {}",
            ended.out
        );
        assert!(
            ended
                .err
                .contains("gave up after 5 nodes; raise --max-steps"),
            "{job:?}"
        );
    }
}

#[test]
fn a_model_too_large_for_memory_is_refused() {
    let lock = Lock::new(8, 8).unwrap();
    let start = |number: u32| [0, 6, 12].map(|shift| (number >> shift & 63) as u8);
    let study =
        (0..70_000).map(|number| lock.trace(start(number).into_iter().chain(0..64)).unwrap());
    let study = String::from_iter(study.map(|pattern| format!("{pattern}\n")));
    let ended = fed(
        &["--size=8", "--guesses=1", "--train=-", "--order=8"],
        study.as_bytes(),
    );
    assert!(
        ended.code == 1 && ended.err.contains("lower --order"),
        "{}",
        ended.err
    );
}
