//! That no job ignores a flag.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::process::Output;

use super::{command, cube, feed, printed, refusal, scratch};

/// Each flag in `--help`, and the name of its value if it takes one.
fn all_flags() -> Vec<(String, Option<String>)> {
    let help = printed(&["--help"]);
    let flag_of = |line: &str| {
        // A flag's description is indented further.
        let line = line
            .strip_prefix("      ")
            .or(line.get(6..).filter(|_| line.starts_with("  -")))?;
        let mut words = line
            .starts_with("--")
            .then(|| line.split(' ').map(str::to_owned))?;
        Some((words.next()?, words.next()))
    };
    help.lines().filter_map(flag_of).collect()
}

/// What follows a flag, to make a difference wherever the flag is read.
fn sample(flag: &str, value: Option<&str>) -> Vec<String> {
    let sample = match (flag, value) {
        // The usual table takes long to build.
        ("--optimal", _) => return vec!["--table".into(), "tiny".into()],
        (_, None) => return Vec::new(),
        ("--from-file", _) => "state",
        (_, Some("<STATE>")) => return vec![cube("F").to_facelets()],
        (_, Some("<N>" | "<COST>")) => "2",
        (_, Some("<FILE>" | "<TEXT>")) => "new",
        (_, Some("<MOVES>" | "<FACE>")) => "F",
        (_, Some("<METHOD>")) => "cfop",
        (_, Some("<MASK>" | "<GOAL>")) => "cross",
        (_, Some("<DIALECT>")) => "slices",
        (_, Some("<ORDER>")) => "urfdlb",
        (_, Some("<SCHEME>")) => "RWGOYB",
        (_, Some("<COLOR>")) => "green",
        (_, Some("<COLORS>")) => "yellow,red",
        (_, Some("<NAME>")) => "m2",
        ("--buffers", _) => "DF",
        (_, Some("<STICKERS>")) => "BL,RDF",
        (_, Some("<LETTERS>")) => "abcdefghijklmnopqrstuvwx",
        (_, Some("<STEP>")) => "dr",
        (_, Some("<SIDES>")) => "inverse",
        (_, Some("<VIEW>")) => "top",
        (_, Some("<SIZE>")) => "tiny",
        (_, Some("<SET>")) => "<r, U>",
        (_, Some("<ID>")) => "666",
        (_, Some("<PIECES>" | "<CASES>")) => "pll",
        (_, Some(value)) => panic!("give a sample of {value} for {flag}"),
    };
    vec![sample.into()]
}

/// All that a run prints and writes.
fn outcome(arguments: &[&str]) -> (Output, BTreeMap<OsString, Vec<u8>>) {
    let folder = scratch("flags");
    fs::write(folder.join("state"), cube("F").to_facelets()).unwrap();
    let mut net = command(arguments);
    net.env("XDG_CACHE_HOME", &*folder).env("HOME", &*folder);
    let output = feed(net.current_dir(&folder), b"");
    let files = fs::read_dir(&folder).unwrap().map(Result::unwrap);
    let files = files.map(|file| (file.file_name(), fs::read(file.path()).unwrap_or_default()));
    (output, files.collect())
}

#[test]
fn every_flag_changes_a_job_s_result_or_is_refused_by_name() {
    let flags = all_flags();
    assert!(flags.len() > 40, "{flags:?}");
    // Size 5 spares the solvers' tables.
    for job in [
        "rU",
        "rU -n5 --svg a",
        "rU -n5 --animate --html a",
        "--scramble --seed 1 -n5 --html a",
        "rU --teach beginner",
        "rU --analyze cfop",
        "rU -n2 --teach ortega",
        "--cases pll --html a",
        "rU2 --memo",
    ] {
        let job = Vec::from_iter(job.split(' '));
        let plain = outcome(&job);
        assert!(plain.0.status.success(), "{job:?}");
        for (flag, value) in &flags {
            let sample = sample(flag, value.as_deref());
            let mut arguments = [&job[..], &[flag]].concat();
            arguments.extend(sample.iter().map(String::as_str));
            let changed = outcome(&arguments);
            // An analysis and a memo have no net, so they already do what `--no-net` asks.
            let has_no_net = job.contains(&"--analyze") || job.contains(&"--memo");
            let is_granted = has_no_net && flag == "--no-net";
            assert!(changed != plain || is_granted, "ignored: {arguments:?}");
            let message = String::from_utf8(changed.0.stderr).unwrap();
            let gives_size = flag.starts_with("--from") || flag == "--event";
            match changed.0.status.code() {
                Some(0) => {}
                // A flag that gives another size may be refused for that size.
                Some(1 | 2) => assert!(
                    message.contains(&flag[2..]) || gives_size && message.contains("size"),
                    "{arguments:?}: {message}"
                ),
                _ => panic!("{arguments:?}: {message}"),
            }
        }
    }
}

#[test]
fn a_flag_of_one_solver_or_job_is_refused_by_another() {
    for (arguments, flag) in [
        ("R --solve --table tiny", "--table"),
        ("R --solve --without B", "--without"),
        ("R --solve --max-nodes 5", "--max-nodes"),
        ("R --robot --max-length 5", "--max-length"),
        ("R --optimal --robot", "--robot"),
        ("R --goal cross --each-side --max-length 5", "--max-length"),
        ("R --goal cross --each-side --solutions 2", "--solutions"),
        ("R --skeleton R", "--skeleton"),
        ("R --fewest-moves --skeleton R --width 5", "--width"),
        ("R --fewest-moves --judge R --solutions 2", "--solutions"),
        ("R --fewest-moves --solutions 100001", "--solutions"),
        ("R --fewest-moves --svg a", "--svg"),
        ("--scramble --event 333 --only pll", "--only"),
        ("--scramble --event 333 --size 3", "--size"),
    ] {
        let message = refusal(&Vec::from_iter(arguments.split(' ')));
        assert!(message.contains(flag), "{arguments}: {message}");
    }
}
