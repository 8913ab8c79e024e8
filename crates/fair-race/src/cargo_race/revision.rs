//! Copies an earlier revision out of git. The working tree, the index and `.git` are not touched.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use super::workspace::Workspace;
use crate::Error;

/// Opens what `--against` names: a revision, which is copied into `folder`, or another manifest.
pub fn open(name: &str, now: &Workspace, folder: &Path) -> Result<Workspace, Error> {
    // Cargo would take one copy's files for another's, so each has a target folder of its own.
    if name.ends_with("Cargo.toml") {
        let mut workspace = Workspace::open(Some(name.as_ref()))?;
        workspace.target = workspace.root.join("target");
        return Ok(workspace);
    }
    let root = export(name, now, &folder.join("source"))?;
    let mut workspace = Workspace::open(Some(&root.join("Cargo.toml")))?;
    workspace.target = folder.join("target");
    Ok(workspace)
}

/// Replaces the contents of `copy` with a revision, and returns the root of its workspace. The files
/// get today's date, so cargo builds them anew.
fn export(name: &str, now: &Workspace, copy: &Path) -> Result<PathBuf, Error> {
    let git = |folder: &Path, args: &[&str]| {
        let mut git = Command::new("git");
        git.args(args).current_dir(folder).env("GIT_INDEX_FILE", copy.join("index"));
        match git.stderr(Stdio::inherit()).output() {
            Ok(output) if output.status.success() => Ok(output.stdout),
            Ok(_) => Err(Error::Build(format!("git cannot give the revision {name:?}"))),
            Err(cause) => Err(Error::Build(format!("--against needs git: {cause}"))),
        }
    };
    // The copy repeats each whole path, so that a dependency such as `../other` has a place in it.
    let in_copy = |path: &Path| {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        copy.join(names.collect::<PathBuf>())
    };
    let top = git(&now.root, &["rev-parse", "--show-toplevel"])?;
    let top = PathBuf::from(String::from_utf8_lossy(&top).trim_end());
    let _ = fs::remove_dir_all(copy);
    fs::create_dir_all(in_copy(&top)).map_err(|cause| Error::file(copy, cause))?;
    git(&top, &["read-tree", "--end-of-options", name])?;
    git(&top, &["checkout-index", "--all", &format!("--prefix={}/", in_copy(&top).display())])?;

    #[cfg(unix)]
    for dependency in now.path_dependencies.iter().filter(|path| !path.starts_with(&top)) {
        // The highest folder that holds the dependency and not the repository. It may be linked
        // already, and any other failure will show in cargo's error.
        if let Some(folder) = dependency.ancestors().take_while(|it| !top.starts_with(it)).last() {
            let _ = std::os::unix::fs::symlink(folder, in_copy(folder));
        }
    }
    // If the lock file is not in git, both revisions should still have the same dependencies.
    let lock_file = now.root.join("Cargo.lock");
    if !in_copy(&lock_file).exists() {
        let _ = fs::copy(&lock_file, in_copy(&lock_file));
    }
    Ok(in_copy(&now.root))
}
