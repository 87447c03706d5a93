//! Runs an example, the command or a real tool.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;

/// An example, or the command.
pub fn program(name: &str) -> Command {
    // `cargo test --test programs` does not build them, and only cargo knows where they go.
    static ARTIFACTS: LazyLock<Vec<Value>> = LazyLock::new(|| {
        let build = [
            "build",
            "--quiet",
            "--offline",
            "--examples",
            "--bins",
            "--message-format=json",
        ];
        let messages = output(Command::new(env!("CARGO")).args(build));
        messages
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    });
    let artifacts = ARTIFACTS
        .iter()
        .filter(|artifact| artifact["target"]["name"] == name);
    let mut paths = artifacts.filter_map(|artifact| artifact["executable"].as_str());
    Command::new(paths.next().expect("a program of that name"))
}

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
fn run(command: &mut Command) -> Output {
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

/// Khronos' sample modules: a clone of SPIRV-Reflect, or copies from it.
pub fn sample_modules() -> Vec<PathBuf> {
    fn below(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries
                .flat_map(|entry| below(entry.unwrap().path()))
                .collect(),
            Err(_) => Vec::from_iter(
                path.extension()
                    .is_some_and(|found| found == "spv")
                    .then_some(path),
            ),
        }
    }
    let upstream = std::env::var_os("ENUMSTR_UPSTREAM")
        .expect("ENUMSTR_UPSTREAM is set, as by `.ci/run samples`");
    let folders =
        ["SPIRV-Reflect/tests", "samples/spirv"].map(|folder| Path::new(&upstream).join(folder));
    // A clone may also have modules that are broken on purpose.
    let is_whole = |module: &PathBuf| run(Command::new("spirv-dis").arg(module)).status.success();
    let modules = Vec::from_iter(folders.into_iter().flat_map(below).filter(is_whole));
    assert!(modules.len() >= 8, "{upstream:?} has only {modules:?}");
    modules
}

/// A path that no other test uses.
pub fn scratch_path(extension: &str) -> PathBuf {
    let test = std::thread::current().name().unwrap().replace(':', "-");
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(test)
        .with_extension(extension)
}

pub fn inspect() -> Command {
    let mut command = program("enumstr");
    command.arg("inspect");
    command
}

/// A file of the calling test with these bytes.
pub fn file_of(bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch_path("input");
    fs::write(&path, bytes).unwrap();
    path
}

pub fn inspect_bytes(bytes: impl AsRef<[u8]>) -> Command {
    let mut command = inspect();
    command.arg(file_of(bytes));
    command
}
