//! The one example that each library keeps.

use std::process::Command;

use crate::support::program;

#[test]
fn each_does_its_main_job_and_names_the_fault_in_bad_input() {
    for (name, input, result) in [
        ("print_net", "U2 L' D", "G B B W O O B B B R R Y\n"),
        ("list_patterns", "0-2 2-4 4-7", "10247 is "),
        ("cheapest_route", "1 2 8 3 1 4  -1 1 0 2", " costs 7\n"),
    ] {
        let path = program(name);
        let run = |input| Command::new(&path).arg(input).output().unwrap();
        let (good, bad) = (run(input), run("?"));
        let printed = String::from_utf8(good.stdout).unwrap();
        assert!(
            good.status.success() && printed.contains(result),
            "{name}: {printed}"
        );
        assert_eq!(bad.status.code(), Some(1), "{name}");
        assert!(
            bad.stdout.is_empty() && bad.stderr.starts_with(b"error: "),
            "{name}"
        );
    }
}
