//! Finds the programs, and the libraries' files.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Builds an example, and finds it. These flags select the features of `cargo test --all-features`
/// in the workspace, so that nothing is compiled again after that command.
pub(crate) fn program(name: &str) -> PathBuf {
    let build = escargot::CargoBuild::new().example(name);
    let build = build.args(["--profile=test", "--workspace", "--all-features"]);
    build.run().unwrap().path().to_owned()
}

/// The folder of the pictures in a library's README.
pub(crate) fn pictures_of(library: &str) -> PathBuf {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    crates.join(library).join("pictures")
}

/// Compares with a library's picture, after rewriting it if `REFRESH_PICTURES` is set.
pub(crate) fn assert_picture_is_current(library: &str, name: &str, svg: &str) {
    let path = pictures_of(library).join(name);
    if env::var_os("REFRESH_PICTURES").is_some() {
        fs::write(&path, svg).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == svg,
        "{library}'s {name} is stale: run `REFRESH_PICTURES=1 cargo test --all-features are_current`"
    );
}

/// The output of `--json`, where each line must be one object.
#[track_caller]
pub(crate) fn json_lines(output: &str) -> Vec<serde_json::Value> {
    assert!(output.is_empty() || output.ends_with('\n'), "{output}");
    let object = |line| serde_json::Value::Object(serde_json::from_str(line).expect(line));
    output.lines().map(object).collect()
}
