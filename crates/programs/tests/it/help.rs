//! The short help of every program.

use std::process::Command;

use crate::support::program;

#[test]
fn the_short_help_leaves_room_for_a_prompt_on_one_screen() {
    for name in ["net", "ways", "contest"] {
        let output = Command::new(program(name)).arg("-h").output().unwrap();
        let help = String::from_utf8(output.stdout).unwrap();
        assert!(help.contains(&format!("Usage: {name}")) && help.contains("--help"));
        assert!(help.lines().count() < 24, "{help}");
        assert!(
            help.lines().all(|line| line.chars().count() <= 80),
            "{help}"
        );
    }
}
