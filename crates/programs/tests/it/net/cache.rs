//! The table of `--optimal`, in the user's cache folder.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use super::{command, feed, scratch};

/// Solves a cube with this cache folder, and gives what the run remarks.
fn remarks(cache: &Path) -> String {
    let mut net = command(&["--no-net", "--optimal", "--table", "tiny", "R U2 R' R U'"]);
    let output = feed(net.env("XDG_CACHE_HOME", cache), b"");
    assert_eq!(output.stdout, b"solution: U' R'\n");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_table_is_built_once_and_again_only_if_it_is_damaged() {
    let home = scratch("home");
    let cache = home.join(".cache");
    let table = cache.join("cube-net/optimal-tiny.table");
    assert!(remarks(&cache).contains(&format!("2 MB in {}", table.display())));
    for folder in [&cache, table.parent().unwrap()] {
        let mode = fs::metadata(folder).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700);
    }
    assert_eq!(remarks(&cache), "");

    let whole = fs::read(&table).unwrap();
    fs::write(&table, &whole[..1_000]).unwrap();
    assert!(remarks(&cache).contains("Building it again"));
    assert!(fs::read(&table).unwrap() == whole);
    assert_eq!(fs::read_dir(table.parent().unwrap()).unwrap().count(), 1);
    // A file is in the way of this folder.
    assert!(remarks(&table).contains("is not kept"));
}

#[test]
fn drafts_go_once_no_run_is_saving_and_nothing_else_does() {
    let cache = scratch("cache");
    let folder = cache.join("cube-net");
    fs::create_dir(&folder).unwrap();
    let drafts = [".tmpAb12Cd", ".tmpEmpty0"].map(|name| folder.join(name));
    let others = [".tmpNotes0", "copy.table", ".tmpLink00"].map(|name| folder.join(name));
    fs::write(&drafts[1], "").unwrap();
    fs::write(&others[0], "someone's notes").unwrap();
    symlink(&others[1], &others[2]).unwrap();

    // This stands for a run that is saving.
    let lock = fd_lock::RwLock::new(File::open(&folder).unwrap());
    let saving = lock.read().unwrap();
    assert!(remarks(&cache).contains("Kept the table"));
    assert!(drafts[1].exists());
    drop(saving);

    let table = fs::read(folder.join("optimal-tiny.table")).unwrap();
    fs::write(&drafts[0], &table[..1_000]).unwrap();
    fs::write(&others[1], &table).unwrap();
    assert_eq!(remarks(&cache), "");
    assert_eq!(drafts.map(|path| path.exists()), [false; 2]);
    assert_eq!(others.map(|path| path.exists()), [true; 3]);
}
