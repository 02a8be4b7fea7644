//! Writes the page's static files into a folder.
//!
//! ```sh
//! cargo run --example web -- FOLDER
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use cube_net::picture::Animation;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

const FILES: [(&str, &str); 6] = [
    ("index.html", include_str!("../static/index.html")),
    ("page.css", include_str!("../static/page.css")),
    ("page.js", include_str!("../static/page.js")),
    ("worker.js", include_str!("../static/worker.js")),
    ("player.css", Animation::PLAYER_STYLE),
    ("player.js", Animation::PLAYER_SCRIPT),
];

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let outcome = match &arguments[..] {
        [folder] if !folder.to_string_lossy().starts_with('-') => write_site(folder),
        _ => {
            Err("give the folder to write the page into: cargo run --example web -- FOLDER".into())
        }
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn write_site(folder: &Path) -> Result<(), Box<dyn Error>> {
    // Names such as `index.html` are common, so another site's files must not be written over.
    let is_taken = |(name, _): &(&str, &str)| folder.join(name).exists();
    if FILES.iter().any(is_taken) && !folder.join("cube_bg.wasm").exists() {
        return Err(format!(
            "{} has another site's files: give a new folder",
            folder.display()
        )
        .into());
    }
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(build_module()?)
        .out_name("cube")
        .web(true)?;
    bindgen
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder)?;
    for (name, text) in FILES {
        fs::write(folder.join(name), text)?;
    }
    println!(
        "The page is in {folder:?}. A browser runs it only from a server, and any static one will do:\n\n    \
         python3 -m http.server --directory {folder:?} 8000\n\nThen open http://localhost:8000/"
    );
    Ok(())
}

/// Compiles this package's library for the browser, and gives the path of its module.
fn build_module() -> Result<PathBuf, Box<dyn Error>> {
    let libraries = Command::new("rustc")
        .args(["--print=target-libdir", "--target", TARGET])
        .output()?;
    if !Path::new(String::from_utf8(libraries.stdout)?.trim()).exists() {
        return Err(format!("Rust cannot build for a browser yet. Run `rustup target add {TARGET}`, and then this again").into());
    }
    // This program is at `PROFILE/examples/web` in cargo's build folder.
    let program = env::current_exe()?;
    let built = program.ancestors().nth(3).ok_or("run this through cargo")?;
    let mut cargo = Command::new("cargo");
    cargo
        .args([
            "build",
            "--lib",
            "--profile=web",
            "--target",
            TARGET,
            "--target-dir",
        ])
        .arg(built);
    // Every current browser has these vector instructions, and they build a tutor's tables three times as fast.
    let flags = format!("target.{TARGET}.rustflags = ['-Ctarget-feature=+simd128']");
    cargo.args(["--config", &flags]);
    if !cargo
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .status()?
        .success()
    {
        return Err("the module did not build".into());
    }
    Ok(built.join(TARGET).join("web/cube_web.wasm"))
}
