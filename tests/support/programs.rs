//! Runs a program, and gives it files.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

/// The output of a program that must succeed.
#[track_caller]
pub fn output(command: &mut Command) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = run(command);
    assert!(
        status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&stderr)
    );
    String::from_utf8_lossy(&stdout).into()
}

/// The program must exit with status 1 and one line that holds `cause`.
#[track_caller]
pub fn fails_with(command: &mut Command, cause: &str) {
    let Output { status, stderr, .. } = run(command);
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(stderr.contains(cause), "{cause:?} is not in {stderr:?}");
    assert_eq!(
        (status.code(), stderr.lines().count()),
        (Some(1), 1),
        "{stderr}"
    );
}

#[track_caller]
pub fn run(command: &mut Command) -> Output {
    command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"))
}

/// The files with this extension in a directory of the checkout. There must be some.
pub fn files_in(directory: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).unwrap_or_else(|error| panic!("{directory}: {error}"));
    let paths = entries.map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(!files.is_empty(), "{directory} has no .{extension} file");
    files
}

/// A path that no other test uses.
pub fn scratch_path(extension: &str) -> PathBuf {
    let test = std::thread::current().name().unwrap().replace(':', "-");
    // Cargo does not tell a library its folder for such files, so they go near the test's program.
    let program = std::env::current_exe().unwrap();
    let folder = program.ancestors().nth(2).unwrap().join("test-files");
    fs::create_dir_all(&folder).unwrap();
    folder.join(test).with_extension(extension)
}

/// A file of the calling test with these bytes.
pub fn file_of(bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch_path("input");
    fs::write(&path, bytes).unwrap();
    path
}
