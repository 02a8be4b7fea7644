//! Reads the release's docs from git, and writes a doctest for each Rust example and a test for each
//! command that runs a program.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const RELEASE: &str = "ee3d0bc";

struct Example {
    /// The file and line in the release.
    place: String,
    code: Code,
}

enum Code {
    /// A block with its fences, which may carry rustdoc's attributes.
    Rust(String),
    Shell(String),
}

fn main() {
    let mut examples = Vec::new();
    for path in git(&[
        "ls-tree",
        "-r",
        "--name-only",
        RELEASE,
        "README.md",
        "crates",
    ])
    .lines()
    {
        if path.ends_with(".md") || path.ends_with(".rs") && !path.contains("/tests/") {
            examples.extend(examples_in(
                path,
                &git(&["show", &format!("{RELEASE}:{path}")]),
            ));
        }
    }
    for place in left_out() {
        let index = examples.iter().position(|example| example.place == place);
        examples.remove(index.unwrap_or_else(|| panic!("the release has no example at {place}")));
    }
    let out = Path::new(&env::var("OUT_DIR").unwrap()).join("examples.rs");
    fs::write(out, String::from_iter(examples.iter().map(test_for))).unwrap();
}

fn git(arguments: &[&str]) -> String {
    let output = Command::new("git")
        .current_dir("../..")
        .args(arguments)
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success(),
        "this needs a clone that has {RELEASE}: {complaint}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The examples in a Markdown file, or in a Rust file's doc comments.
fn examples_in(path: &str, source: &str) -> Vec<Example> {
    let mut lines = (1..).zip(source.lines()).filter_map(|(number, line)| {
        let text = if path.ends_with(".md") {
            line
        } else {
            doc_comment(line)?
        };
        Some((format!("{path}:{number}"), text))
    });
    let is_fence = |text: &str| text.trim_start().starts_with("```");
    let mut examples = Vec::new();
    while let Some((place, fence)) = lines.find(|(_, text)| is_fence(text)) {
        let block = Vec::from_iter(lines.by_ref().take_while(|(_, text)| !is_fence(text)));
        match fence.trim().trim_start_matches('`') {
            "text" | "toml" => {}
            "sh" => {
                let runs = block
                    .into_iter()
                    .filter(|(_, text)| text.contains("cargo run"));
                examples.extend(runs.map(|(place, text)| Example {
                    place,
                    code: Code::Shell(text.to_owned()),
                }));
            }
            _ => {
                let body = String::from_iter(block.iter().flat_map(|(_, text)| [text, "\n"]));
                let code = Code::Rust(format!("{fence}\n{body}```"));
                examples.push(Example { place, code });
            }
        }
    }
    examples
}

fn doc_comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let text = line.strip_prefix("///").or(line.strip_prefix("//!"))?;
    Some(text.strip_prefix(' ').unwrap_or(text))
}

/// The places in `left-out.txt`, each checked against the changelog that it quotes.
fn left_out() -> Vec<&'static str> {
    println!("cargo::rerun-if-changed=left-out.txt");
    let unwrapped = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let checked = |row: &'static str| {
        let [place, package, step] = Vec::from_iter(row.splitn(3, '|').map(str::trim))[..] else {
            panic!("expected PLACE | CRATE | upgrade step, in: {row}");
        };
        let path = format!("../../crates/{package}/CHANGELOG.md");
        println!("cargo::rerun-if-changed={path}");
        let changelog = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        assert!(
            !step.is_empty() && unwrapped(&changelog).contains(&unwrapped(step)),
            "{place} is left out, but the changelog of {package} does not say {step:?}"
        );
        place
    };
    let rows = include_str!("left-out.txt").lines();
    rows.filter(|row| !row.is_empty() && !row.starts_with('#'))
        .map(checked)
        .collect()
}

fn test_for(Example { place, code }: &Example) -> String {
    let name = place.replace(['/', '.', '-', ':'], "_");
    match code {
        Code::Rust(block) => format!("#[doc = {block:?}]\nmod {name} {{}}\n"),
        Code::Shell(line) => format!("#[test]\nfn {name}() {{ shell::run({line:?}) }}\n"),
    }
}
