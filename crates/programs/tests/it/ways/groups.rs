//! A study's groups, side by side.

use unlock_pattern::study::{Attacker, Bootstrap};
use unlock_pattern::{Corpus, Lock};

use super::{Ended, fed, folder_with};

const COUNTED: &str = "pattern,arm,n\n0124678,none,50\n03678,none,30\n0125,none,20\n\
    0124678, meter ,10\n5034826,meter,25\n03678,meter,5\n0125,,1\n0125,NA,1\n0125,unused,0\n";

fn compared(flags: &[&str], input: &str) -> Ended {
    let job = [
        "--study",
        "--column=pattern",
        "--groups=Arm",
        "--max-guesses=100",
    ];
    fed(&[&job, flags].concat(), input.as_bytes())
}

/// The cells of each row with this title.
fn rows<'a>(report: &'a str, title: &str) -> Vec<Vec<&'a str>> {
    let rows = report
        .lines()
        .filter_map(|line| line.trim().strip_prefix(title));
    let cells = |row: &'a str| {
        row.split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .collect()
    };
    rows.map(cells).collect()
}

#[test]
fn each_group_gets_the_librarys_figures() {
    let ended = compared(&["--counts=n", "--seed=5"], COUNTED);
    let report = &ended.out;
    assert!(
        ended.code == 0 && ended.err.ends_with("group is blank or NA: 2\n"),
        "{}",
        ended.err
    );
    assert_eq!(rows(report, "On the 3×3 lock"), [["meter", "none"]]);
    assert_eq!(rows(report, "Patterns"), [["40", "100"]]);
    assert_eq!(rows(report, "Phones "), [["40", "40"]; 2]);
    assert_eq!(
        rows(report, "Start at top left"),
        [["37.5% [24.2, 53.0]", "100.0% [96.3, 100.0]"]]
    );
    assert!(report.contains("cut at random to the smallest"));

    let meter = [("0124678", 10), ("5034826", 25), ("03678", 5)];
    let meter = meter.map(|(text, count)| (text.parse().unwrap(), count));
    let meter = Corpus::from_counts(Lock::ANDROID, meter).unwrap();
    let attacker = Attacker::new().with_guess_limit(100).with_seed(5);
    let outcome = attacker.cross_validate(&meter, 3, 10).unwrap();
    let bits = Bootstrap::new(5).guesswork_bits(&outcome, 0.5).unwrap();
    let expected = format!("{:.2} [{:.2}, {:.2}]", bits.value, bits.low, bits.high);
    assert_eq!(rows(report, "Bits to open 50%")[1][0], expected);

    assert_eq!(&compared(&["--counts=n", "--seed=5"], COUNTED).out, report);
    assert_ne!(
        rows(&compared(&["--counts=n"], COUNTED).out, "1 guess "),
        rows(report, "1 guess ")
    );
}

#[test]
fn a_model_from_elsewhere_attacks_the_whole_of_each_group() {
    let folder = folder_with(&[("train.csv", "pattern,n\n03678,9\n")]);
    let path = folder.path().join("train.csv");
    let report = compared(&["--counts=n", "--train", path.to_str().unwrap()], COUNTED).out;
    assert_eq!(rows(&report, "Phones "), [["40", "40"], ["40", "100"]]);
    assert!(rows(&report, "1 guess ")[1][1].starts_with("30.0% ["));
}

#[test]
fn a_groups_name_stays_text() {
    let report = compared(
        &["--counts=n"],
        "pattern,n,arm\n0125,2,\"a\x1b[2J\nb\"\n0124,2,c\n",
    )
    .out;
    assert_eq!(rows(&report, "On the 3×3 lock"), [["a [2J b", "c"]]);
}

#[test]
fn a_bad_column_of_groups_is_named() {
    let many = String::from_iter((0..13).map(|id| format!("0125,{id}\n")));
    for (flags, input, cause) in [
        (&[][..], COUNTED, "add --counts n"),
        (&[], "pattern,wave\n0125,1\n", "is named `Arm`"),
        (&[], "pattern,arm\n0125,\n", "no row has both"),
        (&[], "pattern,arm\n0125,\u{fffd}\n", "name is not (line 2)"),
        (
            &[],
            "pattern,arm\n0125,meter\n0124,Meter\n",
            "may be one group or two",
        ),
        (
            &["--no-counts"],
            COUNTED,
            "`unused` has one pattern (line 10)",
        ),
        (
            &[],
            &format!("pattern,arm\n{many}"),
            "over 12 groups (line 14)",
        ),
        (
            &["--counts=n", "--folds=41"],
            COUNTED,
            "the smallest group: cross-validation needs",
        ),
        (&["--svg=-"], COUNTED, "--groups has no picture"),
    ] {
        let ended = compared(flags, input);
        assert!(
            ended.code == 1 && ended.out.is_empty() && ended.err.contains(cause),
            "{}",
            ended.err
        );
    }
}

#[test]
fn a_group_that_has_lost_its_leading_zeros_is_refused() {
    let input = format!("pattern,arm\n{}", "03678,kept\n3678,stripped\n".repeat(20));
    let ended = compared(&[], &input);
    assert_eq!(ended.code, 1);
    assert!(ended.err.contains("the group `stripped`") && ended.err.contains("leading zeros"));
    assert_eq!(compared(&["--from-zero"], &input).code, 0);

    let ended = compared(&[], "pattern,arm\n03678,kept\n125,stripped\n");
    assert!(ended.err.contains("longer rows have lost theirs too"));
}
