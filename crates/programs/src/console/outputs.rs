//! Files that are replaced together, and only when all of them are ready.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::drafts::{Drafts, check_writable};
use super::failure::Failure;
use super::input::is_dash;

/// The files of one run. Until [`finish`](Self::finish), an error or Ctrl-C leaves every file as
/// it was, and no draft behind.
#[derive(Debug)]
pub struct Outputs {
    /// The inputs and the outputs, by their real paths. Standard output is `-`.
    taken: HashSet<PathBuf>,
    /// The file that is read as standard input, if any.
    piped_in: Option<Handle>,
    drafts: Drafts,
    /// Whether standard output is kept for JSON.
    is_json: bool,
}

impl Outputs {
    /// Refuses outputs that would replace an input, a read-only file or each other.
    pub fn new<'a>(
        inputs: impl IntoIterator<Item = &'a Path>,
        outputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Failure> {
        let (dashes, inputs): (Vec<_>, Vec<_>) = inputs.into_iter().partition(|path| is_dash(path));
        let mut this = Self {
            taken: inputs.iter().flat_map(fs::canonicalize).collect(),
            piped_in: dashes.first().and_then(|_| Handle::stdin().ok()),
            drafts: Drafts::default(),
            is_json: false,
        };
        outputs.into_iter().try_for_each(|path| this.add(path))?;
        Ok(this)
    }

    /// With `is_json`, keeps standard output for the JSON: an output that would go there is
    /// refused, now or when it is added.
    pub fn with_json(mut self, is_json: bool) -> Result<Self, Failure> {
        self.is_json = is_json;
        self.check_stdout()?;
        Ok(self)
    }

    fn check_stdout(&self) -> Result<(), Failure> {
        match self.is_json && self.takes_stdout() {
            true => Err(Failure::new(
                "--json needs standard output to itself: give the other output a file",
            )),
            false => Ok(()),
        }
    }

    /// Checks one more output, as [`new`](Self::new) does.
    pub fn add(&mut self, path: &Path) -> Result<(), Failure> {
        let refusal = |error| Failure::cannot_write(path, error);
        let target = destination(path).map_err(refusal)?;
        if !is_dash(&target) {
            check_writable(&target).map_err(refusal)?;
        }
        let is_piped_in = self.piped_in.is_some() && self.piped_in == regular_file(&target);
        if is_piped_in || !self.taken.insert(target) {
            let cause = "the inputs and outputs each need a file of their own";
            return Err(refusal(io::Error::other(cause)));
        }
        self.check_stdout()
    }

    /// Whether an output has taken standard output, so that other text must go to standard error.
    pub fn takes_stdout(&self) -> bool {
        self.taken.contains(Path::new("-"))
    }

    /// Where the program's other text goes.
    pub fn text(&self) -> Box<dyn Write> {
        match self.takes_stdout() {
            true => Box::new(BufWriter::new(io::stderr())),
            false => Box::new(BufWriter::new(io::stdout())),
        }
    }

    /// Writes a draft beside the file. A pipe or a device is written at once, and may close early.
    /// After a failure, the file stays as it was even if the program goes on to finish.
    pub fn write(
        &mut self,
        path: &Path,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let fill = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            contents(&mut out).and_then(|()| out.flush())
        };
        let written = destination(path).and_then(|target| {
            if is_dash(&target) {
                fill(&mut io::stdout())
            } else if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
                fill(&mut File::create(path)?)
            } else {
                self.drafts.write(&target, |mut file| fill(&mut file))
            }
        });
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::cannot_write(path, error))
            }
            _ => self.drafts.sync_full_batch(),
        }
    }

    /// Puts every draft in its place, once all of them are on the disk.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.drafts.commit()
    }
}

/// The real path of the file that writing to `path` changes, or `-` for standard output.
fn destination(path: &Path) -> io::Result<PathBuf> {
    if is_dash(path) || regular_file(path).is_some_and(|file| Some(file) == Handle::stdout().ok()) {
        return Ok("-".into());
    }
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), _) if error.kind() != io::ErrorKind::NotFound => Err(error),
        // The file is still to be made, where a link points or under this name.
        (Err(_), Ok(link)) => destination(&folder(path).join(link)),
        (Err(error), Err(_)) => {
            Ok(fs::canonicalize(folder(path))?.join(path.file_name().ok_or(error)?))
        }
        (real, _) => real,
    }
}

/// Opening anything else, such as a named pipe, could wait for ever.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn folder(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}
